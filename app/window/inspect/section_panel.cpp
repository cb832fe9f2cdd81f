#include "window/inspect/section_panel.h"

#include "viewer/viewport.h"
#include "window/phrases.h"
#include "window/session.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace tessera {
namespace {

constexpr int sliderSteps = 400;

/// How unevenly a cut through the middle divides the surface, from 0 to 1.
double imbalanceOf(const Solid& solid, int axis) {
    const double middle = std::midpoint(solid.min[axis], solid.max[axis]);
    double balance = 0;
    double whole = 0;
    for (size_t i = 0; i < solid.mesh.triangles.size(); ++i) {
        const auto [a, b, c] = solid.mesh.cornersOf(i);
        const double area = (b - a).cross(c - a).length();
        balance += area * ((a + b + c)[axis] / 3 - middle);
        whole += area * solid.size()[axis] / 2;
    }
    return whole > 0 ? std::abs(balance) / whole : 0;
}

} // namespace

SectionPanel::SectionPanel(const Session& session, Viewport& view)
    : m_session(session), m_view(view), m_axes(new QButtonGroup(this)), m_flip(new QToolButton),
      m_slider(new QSlider(Qt::Horizontal)), m_place(theme::label({}, "muted")) {
    setObjectName(u"sectionPanel"_s);
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(theme::label(tr("Section"), "heading"), 1);
    for (int axis = 0; axis < 3; ++axis) {
        auto* button = new QToolButton;
        button->setText(QChar(u"XYZ"[axis]));
        button->setCheckable(true);
        button->setChecked(axis == 1);
        m_axes->addButton(button, axis);
        top->addWidget(button);
    }
    m_flip->setText(tr("Flip"));
    m_flip->setCheckable(true);
    top->addWidget(m_flip);
    m_slider->setRange(0, sliderSteps);
    m_slider->setValue(sliderSteps / 2);
    m_slider->setMinimumWidth(130);
    m_slider->setAccessibleName(tr("Where to cut"));
    m_place->setFixedWidth(fontMetrics().horizontalAdvance(u"−000.0000 mm"_s));
    m_place->setAlignment(Qt::AlignRight);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_slider, 1);
    bottom->addWidget(m_place);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 12, 10);
    column->addLayout(top);
    column->addLayout(bottom);

    connect(m_axes, &QButtonGroup::idClicked, this, [this] {
        m_isAxisChosen = true;
        refresh();
    });
    connect(m_flip, &QToolButton::toggled, this, &SectionPanel::refresh);
    connect(m_slider, &QSlider::valueChanged, this, &SectionPanel::refresh);
    connect(&session, &Session::attempted, this, &SectionPanel::refresh);
}

void SectionPanel::refresh() {
    if (!isVisible() || !m_session.shown())
        return;
    const Solid& solid = m_session.shown()->outcome.solid;
    const int axis = m_axes->checkedId();
    const double place = std::lerp(solid.min[axis], solid.max[axis], double(m_slider->value()) / sliderSteps);
    // The side that the home view faces goes.
    Plane plane = Plane::upright(Vec3::along(axis));
    plane.origin = Point3::at(Vec3::along(axis) * place);
    plane.normal = plane.normal * (m_flip->isChecked() ? -1 : 1);
    m_place->setText(phrases::length(place));
    m_view.setSection(plane);
}

void SectionPanel::showEvent(QShowEvent* /*event*/) {
    if (const Attempt* shown = m_session.shown(); shown && !m_isAxisChosen) {
        const Solid& solid = shown->outcome.solid;
        m_axes->button(imbalanceOf(solid, 0) + 0.1 < imbalanceOf(solid, 1) ? 0 : 1)->setChecked(true);
    }
    refresh();
}

void SectionPanel::hideEvent(QHideEvent* /*event*/) {
    m_view.setSection({});
}

} // namespace tessera
