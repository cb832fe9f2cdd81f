#include "window/exemplar_finder.h"

#include "picture/drawing.h"
#include "support/files.h"
#include "support/locations.h"
#include "viewer/images.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace tessera {
namespace {

constexpr int thumbnailSide = 192;

QByteArray keyOf(const Exemplar& exemplar) {
    return QCryptographicHash::hash(exemplar.program.bytes, QCryptographicHash::Sha1).toHex();
}

/// From the cache if it is there. A blank picture for an exemplar that does not build.
QImage pictureOf(const Exemplar& exemplar, Kernel& kernel, const std::stop_token& stop) {
    const QString path = cachePath(u"thumbnails/%1.png"_s.arg(QLatin1StringView(keyOf(exemplar))));
    QImage picture(path);
    try {
        if (picture.isNull()) {
            picture = imageOf(
                drawMesh(kernel.build(toPart(exemplar.program, exemplar.id), {.mesh = true}, stop).solid.mesh,
                         thumbnailSide));
            QBuffer file;
            picture.save(&file, "PNG");
            writeFile(path, file.data());
        }
    } catch (const Error&) {
        return picture.isNull() ? imageOf({1, 1}) : picture;
    }
    return picture;
}

} // namespace

ExemplarFinder::ExemplarFinder() {
    connect(&m_selecting, &Lane::failed, this, &ExemplarFinder::failed);
    connect(&m_drawing, &Lane::busyChanged, this, &ExemplarFinder::drawNextThumbnail, Qt::QueuedConnection);
}

void ExemplarFinder::setSpecification(const QString& text) {
    m_specification = text;
    select();
}

void ExemplarFinder::setLibrary(const QString& path, int count) {
    m_libraryPath = path;
    m_options.count = count;
    select();
}

void ExemplarFinder::setPinned(const QString& id, bool pinned) {
    m_options.pinned.removeAll(id);
    if (pinned)
        m_options.pinned << id;
    select();
}

void ExemplarFinder::exclude(const QString& id) {
    m_options.excluded << id;
    setPinned(id, false);
}

void ExemplarFinder::restoreExcluded() {
    m_options.excluded.clear();
    select();
}

void ExemplarFinder::select() {
    m_selecting.replace([this, text = m_specification, path = m_libraryPath,
                         options = m_options](const std::stop_token& stop) mutable {
        options.stop = stop;
        if (!m_library || m_library->first != path)
            m_library.emplace(path, path);
        return [this, text, selection = m_library->second.select(text, options)] {
            m_selection = selection;
            m_selectedFor = text;
            emit selectionChanged();
            drawNextThumbnail();
        };
    });
    m_selecting.stopStale();
}

QImage ExemplarFinder::thumbnail(const Exemplar& exemplar) const {
    const QImage* picture = m_thumbnails.object(keyOf(exemplar));
    return picture ? *picture : QImage();
}

/// One at a time, and always for the cards of the moment.
void ExemplarFinder::drawNextThumbnail() {
    const auto cards = m_selection.exemplars | std::views::take(m_thumbnails.maxCost());
    const auto wanted = std::ranges::find_if(
        cards, [this](const Exemplar& exemplar) { return !m_thumbnails.contains(keyOf(exemplar)); });
    if (m_drawing.isBusy() || wanted == cards.end())
        return;
    m_drawing.append([this, exemplar = *wanted](const std::stop_token& stop) {
        return [this, key = keyOf(exemplar), picture = pictureOf(exemplar, m_kernel, stop)] {
            m_thumbnails.insert(key, new QImage(picture));
            emit thumbnailsChanged();
        };
    });
}

} // namespace tessera
