#pragma once

#include <QFrame>

namespace tessera {

/// Examples to start from, shown over the empty view.
class Welcome : public QFrame {
    Q_OBJECT
public:
    explicit Welcome(QWidget* parent);

signals:
    void chosen(const QString& specification);
};

} // namespace tessera
