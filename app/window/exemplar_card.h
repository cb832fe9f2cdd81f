#pragma once

#include "exemplars/library.h"

#include <QAbstractButton>

class QToolButton;

namespace tessera {

/// One exemplar: its colour, thumbnail, text and gain. A click opens it.
class ExemplarCard : public QAbstractButton {
    Q_OBJECT
public:
    explicit ExemplarCard(int pick);

    void present(const Exemplar& exemplar, double gain, bool pinned);
    void setThumbnail(const QImage& picture);
    const Exemplar& exemplar() const { return m_exemplar; }
    bool hasThumbnail() const { return !m_thumbnail.isNull(); }

signals:
    void pinned(bool isPinned);
    void excluded();
    void hovered(bool isHovered);

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int m_pick;
    Exemplar m_exemplar;
    double m_gain = 0;
    QImage m_thumbnail;
    QToolButton* m_pin;
};

} // namespace tessera
