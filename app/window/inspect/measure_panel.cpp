#include "window/inspect/measure_panel.h"

#include "project/materials.h"
#include "viewer/viewport.h"
#include "window/phrases.h"
#include "window/session.h"
#include "window/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace tessera {
namespace {

QString coordinatesOf(Vec3 point) {
    return u"%1;  %2;  %3"_s.arg(phrases::inUnits(point.x), phrases::inUnits(point.y),
                                 phrases::inUnits(point.z));
}

QString massOf(double grams) {
    if (phrases::units().isInch)
        return u"%1 lb"_s.arg(phrases::number(grams / 453.59237, 3));
    return grams < 1000 ? u"%1 g"_s.arg(phrases::number(grams, 3))
                        : u"%1 kg"_s.arg(phrases::number(grams / 1000, 3));
}

/// There and back, since marks are closed.
LoopShape lineThrough(std::vector<Vec3> points) {
    std::ranges::copy(std::vector(points.rbegin(), points.rend()), std::back_inserter(points));
    return {{}, points};
}

QFormLayout* makeForm() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    form->setHorizontalSpacing(14);
    return form;
}

} // namespace

MeasurePanel::MeasurePanel(Session& session, Viewport& view)
    : m_session(session), m_view(view), m_whole(makeForm()), m_picked(makeForm()), m_material(new QComboBox),
      m_mass(theme::label({})),
      m_hint(theme::label(tr("Click a corner, an edge or a face,\nand then another."), "muted")) {
    setObjectName(u"measurePanel"_s);
    m_mass->setObjectName(u"mass"_s);
    m_material->setObjectName(u"material"_s);
    m_material->setAccessibleName(tr("Material"));
    m_material->addItem(tr("No material"), QString());
    for (const Material& material : materials())
        m_material->addItem(tr(material.name), material.id);
    auto* weighing = new QHBoxLayout;
    weighing->addWidget(m_material, 1);
    weighing->addWidget(m_mass);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(theme::label(tr("Measure"), "heading"));
    column->addLayout(m_whole);
    column->addLayout(weighing);
    column->addLayout(m_picked);
    column->addWidget(m_hint);

    connect(m_material, &QComboBox::activated, this, [this] {
        m_session.setMaterial(m_material->currentData().toString());
        refresh();
    });
    connect(&view, &Viewport::probed, this, &MeasurePanel::probe);
    for (const auto signal : {&Session::attempted, &Session::previewChanged})
        connect(&session, signal, this, [this] { probe({}, 0); });
}

void MeasurePanel::probe(const std::optional<Vec3>& point, double reach) {
    ++m_request;
    if (!point || m_probes.size() == 2)
        m_probes.clear();
    if (!point || !m_session.shown()) {
        if (!std::exchange(m_gauging, {}).elements.empty())
            mark();
        return refresh();
    }
    m_probes.push_back({*point, reach});
    m_session.withKernel([this, request = m_request, probes = m_probes,
                          subject = m_session.shown()->subject](Kernel& kernel, const std::stop_token& stop) {
        return [this, request, gauging = gaugeAt(kernel, subject->part, probes, stop)] {
            if (request != m_request)
                return;
            m_gauging = gauging;
            mark();
            refresh();
        };
    });
}

void MeasurePanel::mark() {
    std::vector<LoopShape> lines;
    std::vector<int> faces;
    for (size_t i = 0; i < m_gauging.elements.size(); ++i) {
        const Element& element = m_gauging.elements[i];
        if (element.kind == Element::Face)
            faces.push_back(element.face);
        if (element.kind == Element::Edge)
            lines.push_back(lineThrough(m_gauging.outlines[i]));
        for (int axis = 0; axis < 3 && element.point; ++axis) {
            const Vec3 arm = Vec3::along(axis) * m_probes[i].reach;
            lines.push_back({{}, {*element.point - arm, *element.point + arm}});
        }
    }
    if (const std::optional<Spacing>& spacing = m_gauging.spacing) {
        const auto [from, to] = spacing->square.value_or(spacing->nearest);
        lines.push_back({{}, {from, to}});
    }
    m_view.mark(Mark::Measured, lines);
    m_view.markFaces(faces);
}

void MeasurePanel::addRow(QFormLayout& form, const char* name, const QString& title, const QString& value) {
    QLabel* label = theme::label(value);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignRight);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    form.addRow(theme::label(title, &form == m_whole ? "muted" : ""), label);
}

void MeasurePanel::listElement(const Element& element) {
    if (element.diameter > 0) {
        addRow(
            *m_picked, "diameter", tr("Diameter"),
            u"%1  (R %2)"_s.arg(phrases::length(element.diameter), phrases::inUnits(element.diameter / 2)));
    }
    // With two things, what lies between them matters more.
    if (m_gauging.spacing)
        return;
    if (element.kind == Element::Edge)
        addRow(*m_picked, "length", tr("Length"), phrases::length(element.size));
    if (element.kind == Element::Face)
        addRow(*m_picked, "faceArea", tr("Face area"), phrases::length(element.size, 2));
    if (element.point)
        addRow(*m_picked, "point", element.kind == Element::Corner ? tr("Corner") : tr("Centre"),
               coordinatesOf(*element.point));
}

void MeasurePanel::listSpacing(const Spacing& spacing) {
    const double least = (spacing.nearest[1] - spacing.nearest[0]).length();
    if (spacing.square) {
        const Vec3 span = (*spacing.square)[1] - (*spacing.square)[0];
        const auto round = std::ranges::count_if(m_gauging.elements,
                                                 [](const Element& element) { return element.diameter > 0; });
        addRow(*m_picked, "distance",
               std::array{tr("Distance"), tr("From the centre"), tr("Between centres")}[size_t(round)],
               phrases::length(span.length()));
        addRow(*m_picked, "span", u"ΔX;  ΔY;  ΔZ"_s,
               coordinatesOf({std::abs(span.x), std::abs(span.y), std::abs(span.z)}));
    }
    if (!spacing.square || std::abs(((*spacing.square)[1] - (*spacing.square)[0]).length() - least) > 1e-6)
        addRow(*m_picked, "gap", tr("Least gap"), phrases::length(least));
    if (spacing.angle)
        addRow(*m_picked, "angle", tr("Angle"),
               *spacing.angle == 0 ? tr("Parallel") : phrases::number(*spacing.angle, 5) + u'°');
}

void MeasurePanel::refresh() {
    if (!isVisible())
        return;
    for (QFormLayout* form : {m_whole, m_picked})
        while (form->rowCount() > 0)
            form->removeRow(0);
    const Attempt* shown = m_session.previewed() ? m_session.previewed() : m_session.shown();
    const Material* material = materialWith(m_session.project().material);
    m_material->setCurrentIndex(std::max(0, m_material->findData(m_session.project().material)));
    m_mass->setText(shown && material ? massOf(material->gramsOf(shown->outcome.solid.volume)) : QString());
    m_mass->setToolTip(material
                           ? tr("At a typical density of %1 g/cm³").arg(phrases::number(material->density))
                           : QString());
    if (shown) {
        const Solid& solid = shown->outcome.solid;
        addRow(*m_whole, "boundingBox", tr("Box"), phrases::boxOf(solid));
        addRow(*m_whole, "wholeVolume", tr("Volume"), phrases::length(solid.volume, 3));
        addRow(*m_whole, "wholeArea", tr("Surface"), phrases::length(solid.area, 2));
    }
    for (const Element& element : m_gauging.elements)
        listElement(element);
    if (m_gauging.spacing)
        listSpacing(*m_gauging.spacing);
    m_hint->setVisible(m_gauging.elements.empty());
}

void MeasurePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void MeasurePanel::hideEvent(QHideEvent* /*event*/) {
    probe({}, 0);
}

} // namespace tessera
