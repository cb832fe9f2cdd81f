#include "window/exemplar_dialog.h"

#include "formats/cadquery_writer.h"
#include "viewer/viewport.h"
#include "window/code_editor.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace tessera {

ExemplarDialog::ExemplarDialog(const Exemplar& exemplar, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(exemplar.id);
    theme::resizeWithinScreen(*this, {1040, 600});
    auto* text = new QPlainTextEdit(exemplar.spec);
    text->setReadOnly(true);
    auto* code = new CodeEditor;
    code->setReadOnly(true);
    QLabel* state = theme::label(tr("Building…"), "muted");
    state->setWordWrap(true);
    auto* viewport = new Viewport;

    auto* column = new QVBoxLayout;
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(8);
    column->addWidget(theme::label(exemplar.id.left(50), "heading"));
    column->addWidget(text, 2);
    column->addWidget(code, 4);
    column->addWidget(state);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(column, 2);
    row->addWidget(viewport, 3);

    connect(&m_lane, &Lane::failed, state, &QLabel::setText);
    m_lane.append([=, this](const std::stop_token& stop) {
        const Part part = toPart(exemplar.program, exemplar.id);
        return [=, this, solid = m_kernel.build(part, {.mesh = true}, stop).solid] {
            code->setPlainText(part.base<Import>() ? QString() : writeCadQuery(part));
            state->setText(phrases::sizeOf(solid));
            viewport->setMesh(solid.mesh);
            emit built();
        };
    });
}

} // namespace tessera
