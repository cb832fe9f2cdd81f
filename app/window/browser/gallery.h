#pragma once

#include "window/browser/run_model.h"

#include <QListView>

namespace tessera {

/// Cards of result beside truth. Pictures are read only as they scroll into view.
class Gallery : public QListView {
    Q_OBJECT
public:
    /// `pathOf` finds a stored picture.
    Gallery(RunModel& model, std::function<QString(const QString&)> pathOf);
};

/// Green, amber or red.
QColor colourOf(Verdict verdict);

} // namespace tessera
