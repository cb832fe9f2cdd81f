#pragma once

#include "exemplars/library.h"
#include "kernel/kernel.h"
#include "window/lane.h"

#include <QCache>
#include <QImage>

namespace tessera {

/// Follows the specification with the exemplars that cover it, and draws their thumbnails.
class ExemplarFinder : public QObject {
    Q_OBJECT
public:
    ExemplarFinder();

    void setSpecification(const QString& text);
    void setLibrary(const QString& path, int count);
    void setPinned(const QString& id, bool pinned);
    void exclude(const QString& id);
    void restoreExcluded();

    const SelectOptions& options() const { return m_options; }
    const Selection& selection() const { return m_selection; }
    /// The text that the selection's spans point into.
    const QString& selectedFor() const { return m_selectedFor; }
    /// Null until it is drawn; then thumbnailsChanged() follows.
    QImage thumbnail(const Exemplar& exemplar) const;

signals:
    void selectionChanged();
    void thumbnailsChanged();
    void failed(const QString& message);

private:
    void select();
    void drawNextThumbnail();

    QString m_specification;
    QString m_libraryPath;
    SelectOptions m_options{.strategy = generationStrategy};
    Selection m_selection;
    QString m_selectedFor;
    QCache<QByteArray, QImage> m_thumbnails{300};
    std::optional<std::pair<QString, Library>> m_library; ///< On the selecting lane only.
    Kernel m_kernel;                                      ///< On the drawing lane only.
    Lane m_selecting;
    Lane m_drawing;
};

} // namespace tessera
