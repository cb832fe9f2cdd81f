#include "window/compare/section_view.h"

#include "metrics/section.h"
#include "viewer/colours.h"
#include "viewer/images.h"
#include "window/compare/comparison.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

namespace tessera {
namespace {

constexpr int heightSteps = 400;
constexpr std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

} // namespace

SectionView::SectionView(const Comparison& comparison)
    : m_comparison(comparison), m_axes(new QButtonGroup(this)), m_slider(new QSlider(Qt::Horizontal)),
      m_place(theme::label({})) {
    setMinimumWidth(280);
    auto* strip = new QFrame;
    strip->setObjectName(u"viewStrip"_s);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(4, 4, 10, 4);
    for (int axis = 0; axis < 3; ++axis) {
        auto* button = new QToolButton;
        button->setText(QChar(u'X' + axis));
        button->setCheckable(true);
        button->setChecked(axis == 2);
        button->setMinimumHeight(28);
        m_axes->addButton(button, axis);
        row->addWidget(button);
    }
    m_slider->setRange(0, heightSteps);
    m_slider->setValue(heightSteps / 2);
    m_slider->setAccessibleName(tr("Place of the section"));
    m_place->setMinimumWidth(72);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_slider, 1);
    row->addWidget(m_place);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 12);
    column->addStretch();
    column->addWidget(strip);

    connect(m_axes, &QButtonGroup::idClicked, this, &SectionView::redraw);
    connect(m_slider, &QSlider::valueChanged, this, &SectionView::redraw);
    connect(&comparison, &Comparison::measured, this, &SectionView::redraw);
}

QRect SectionView::canvas() const {
    return rect().adjusted(20, 20, -20, -70);
}

void SectionView::redraw() {
    const Comparison::State* state = m_comparison.state();
    if (!state || state->mode != Comparison::Section || canvas().width() < 20 || canvas().height() < 20)
        return;
    const Vec3 axis = axes[m_axes->checkedId()];
    const double low =
        std::min(state->part.bounds().first.dot(axis), state->reference.bounds().first.dot(axis));
    const double high =
        std::max(state->part.bounds().second.dot(axis), state->reference.bounds().second.dot(axis));
    const double place = std::lerp(low, high, double(m_slider->value()) / heightSteps);
    // Faces often lie at just such round places, where a cut would show noise.
    Plane plane = Plane::upright(axis);
    plane.origin =
        Point3::at(axis * (place + (high - low) * (2 * m_slider->value() < heightSteps ? 1e-4 : -1e-4)));
    const QSize size = canvas().size() * devicePixelRatioF();
    m_image = imageOf(drawSection(state->part, state->reference, state->isReferenceClosed, plane,
                                  size.width(), size.height()));
    m_place->setText(phrases::length(std::abs(place) < 1e-6 * (high - low) ? 0 : place, 1, 4));
    update();
}

void SectionView::paintEvent(QPaintEvent* /*event*/) {
    const SceneColours colours = SceneColours::forTheme(palette().window().color().lightness() < 128);
    QLinearGradient sky(0, 0, 0, height());
    sky.setStops({{0, colours.top}, {1, colours.bottom}});
    QPainter painter(this);
    painter.fillRect(rect(), sky);
    painter.drawImage(canvas(), m_image);
}

void SectionView::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

} // namespace tessera
