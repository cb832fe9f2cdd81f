#include "window/manual_view.h"

#include "support/error.h"
#include "support/locations.h"

#include <QScreen>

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
    resize(QSize(pageWidth, 800).boundedTo(screen()->availableSize() * 0.9));
    document()->setDocumentMargin(20);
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
