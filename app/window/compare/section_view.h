#pragma once

#include <QImage>
#include <QWidget>

class QButtonGroup;
class QLabel;
class QSlider;

namespace tessera {

class Comparison;

/// A cut through the part and the reference, across an axis and at a place of the user's choice.
class SectionView : public QWidget {
    Q_OBJECT
public:
    explicit SectionView(const Comparison& comparison);

    const QImage& image() const { return m_image; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect canvas() const;
    void redraw();

    const Comparison& m_comparison;
    QButtonGroup* m_axes;
    QSlider* m_slider;
    QLabel* m_place;
    QImage m_image;
};

} // namespace tessera
