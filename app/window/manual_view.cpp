#include "window/manual_view.h"

#include "support/error.h"
#include "support/locations.h"
#include "window/theme.h"

#include <QRegularExpression>
#include <QShortcut>
#include <QToolBar>

namespace tessera {
namespace {

constexpr int pageWidth = 900;

} // namespace

ManualView::ManualView(QWidget* window) : QTextBrowser(window) {
    setObjectName(u"manual"_s);
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Tessera Manual"));
    setAccessibleName(windowTitle());
    setOpenExternalLinks(true);
    theme::resizeWithinScreen(*this, {pageWidth, 800});
    auto* bar = new QToolBar(this);
    QAction* back = bar->addAction(tr("Back"), this, &QTextBrowser::backward);
    back->setEnabled(false);
    connect(this, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    bar->addAction(tr("Contents"), this, [this] {
        setSource(QUrl::fromLocalFile(sharedPath(u"manual/README.md"_s)));
        moveCursor(QTextCursor::End);
        find(QRegularExpression(u"^Manual$"_s), QTextDocument::FindBackward);
    });
    bar->adjustSize();
    setViewportMargins(0, bar->height(), 0, 0);
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    document()->setDocumentMargin(20);
    connect(this, &QTextBrowser::sourceChanged, this, [this] {
        QTextCursor all(document());
        all.select(QTextCursor::Document);
        QTextBlockFormat wrapping; // Long lines of code would make the page scroll sideways.
        wrapping.setNonBreakableLines(false);
        all.mergeBlockFormat(wrapping);
    });
    setSource(QUrl::fromLocalFile(sharedPath(u"manual/docs/tour.md"_s)));
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    const QImage picture = QImage::fromData(resource.toByteArray());
    return picture.scaledToWidth(std::min(picture.width(), width() - 80), Qt::SmoothTransformation);
}

} // namespace tessera
