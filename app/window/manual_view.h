#pragma once

#include <QTextBrowser>

namespace tessera {

/// The installed manual, in a window of its own that deletes itself. Alt+Left goes back.
class ManualView : public QTextBrowser {
    Q_OBJECT
public:
    explicit ManualView(QWidget* window);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace tessera
