#include "window/compare/compare_stage.h"

#include "viewer/viewport.h"
#include "window/compare/comparison.h"
#include "window/compare/section_view.h"
#include "window/theme.h"

#include <QLabel>

namespace tessera {

CompareStage::CompareStage(const Comparison& comparison, Viewport* view)
    : m_comparison(comparison), m_view(view), m_section(new SectionView(comparison)) {
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(view);
    addWidget(m_section);
    m_section->hide();
    connect(&comparison, &Comparison::measured, this, &CompareStage::showState);
}

void CompareStage::makeSecondView() {
    m_second = new Viewport;
    m_second->setObjectName(u"referenceView"_s);
    m_second->setAccessibleName(tr("3D view of the reference"));
    addWidget(m_second);
    QLabel* title = theme::label(tr("Reference"));
    title->setObjectName(u"hoverCaption"_s);
    title->setParent(m_second);
    title->move(12, 12);
    m_second->follow(m_view->orbit());
    connect(m_view, &Viewport::moved, m_second, [this] { m_second->follow(m_view->orbit()); });
    connect(m_second, &Viewport::moved, m_view, [this] {
        // Its echo of the first view would stop that one from fitting itself to the part.
        if (m_second->underMouse() || m_second->hasFocus())
            m_view->follow(m_second->orbit());
    });
}

void CompareStage::showState() {
    const Comparison::State* state = m_comparison.state();
    const Comparison::Mode mode = state ? state->mode : Comparison::Part;
    m_view->paint(state ? state->skin : Mesh(), state ? state->veil : Mesh());
    const bool wasSplit = m_section->isVisible() || (m_second && m_second->isVisible());
    if (mode == Comparison::SideBySide && !m_second)
        makeSecondView();
    if (mode == Comparison::SideBySide) {
        m_second->setMesh(state->reference);
        m_second->follow(m_view->orbit());
    }
    const bool changes = m_section->isVisible() != (mode == Comparison::Section) || !wasSplit;
    m_section->setVisible(mode == Comparison::Section);
    if (m_second)
        m_second->setVisible(mode == Comparison::SideBySide);
    if (changes)
        setSizes(QList<int>(count(), width()));
}

} // namespace tessera
