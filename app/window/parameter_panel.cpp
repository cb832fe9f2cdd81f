#include "window/parameter_panel.h"

#include "window/parameter_row.h"
#include "window/session.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace tessera {
namespace {

constexpr int widestName = 130;
constexpr int rowSpacing = 4;
/// The half row shows that there are more.
constexpr double mostParameterRowsInView = 6.5;
/// A script of thousands of numbers must not hold the window up.
constexpr size_t mostParameterRows = 200;
constexpr int rowsAtOnce = 20;

} // namespace

ParameterPanel::ParameterPanel(Session& session)
    : m_session(session), m_heading(theme::label(tr("Parameters"), "heading")), m_area(new QScrollArea) {
    setObjectName(u"parameters"_s);
    setAttribute(Qt::WA_StyledBackground);
    m_area->setWidgetResizable(true);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_area->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(m_heading);
    column->addWidget(m_area);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();

    connect(&session, &Session::attempted, this, &ParameterPanel::refresh);
    connect(&session, &Session::busyChanged, this, [this](bool busy) {
        if (!busy) // After Stop the rows go back to what is shown.
            refresh();
    });
}

void ParameterPanel::refresh() {
    const Attempt* shown = m_session.shown();
    std::vector<Adjustable> parameters =
        shown ? parametersOf(shown->outcome.draft.part) : std::vector<Adjustable>();
    m_heading->setText(parameters.size() > mostParameterRows
                           ? tr("The first %1 of %2 parameters").arg(mostParameterRows).arg(parameters.size())
                           : tr("Parameters"));
    parameters.resize(std::min(parameters.size(), mostParameterRows));
    if (!std::ranges::equal(parameters, m_names, {}, &Adjustable::name)) {
        QStringList names;
        std::ranges::transform(parameters, std::back_inserter(names), &Adjustable::name);
        startRows(names);
    }
    const size_t old = m_rows.size();
    addRows();
    if (old == 0) // Not sooner, since the area asks only once how high its list is.
        setVisible(!m_rows.empty());
    for (size_t i = 0; i < m_rows.size(); ++i) {
        const Attempt& latest = *m_session.latest();
        Adjustable& parameter = parameters[i];
        if (m_session.isWaiting(parameter.name))
            continue;
        const bool isFaulty = latest.outcome.status == Status::Failed &&
                              latest.source == Attempt::Parameter && latest.setting.name == parameter.name;
        if (isFaulty)
            parameter.value = latest.setting.value;
        m_rows[i]->present(parameter, i >= old || latest.source != Attempt::Parameter, isFaulty);
    }
}

void ParameterPanel::startRows(const QStringList& names) {
    m_names = names;
    m_nameWidth = 0;
    for (const QString& name : names)
        m_nameWidth = std::clamp(fontMetrics().horizontalAdvance(name) + 2, m_nameWidth, widestName);
    // A field that loses the focus as it goes must not set what was half typed in it.
    for (ParameterRow* row : std::exchange(m_rows, {}))
        row->disconnect(this);
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(0, 0, 2, 0);
    column->setSpacing(rowSpacing);
    m_area->setWidget(list);
}

void ParameterPanel::addRows() {
    if (std::ssize(m_rows) == m_names.size())
        return;
    for (const QString& name : m_names.mid(std::ssize(m_rows), rowsAtOnce)) {
        ParameterRow* row = m_rows.emplace_back(new ParameterRow(name, m_nameWidth));
        m_area->widget()->layout()->addWidget(row);
        row->show();
        connect(row, &ParameterRow::valueChosen, this, [this, name](double value, bool continues) {
            m_session.setParameter(name, value, continues);
        });
    }
    if (std::ssize(m_rows) < m_names.size())
        QTimer::singleShot(0, this, &ParameterPanel::refresh);
    const double pitch = m_rows.front()->sizeHint().height() + rowSpacing;
    m_area->setMaximumHeight(static_cast<int>(mostParameterRowsInView * pitch));
    m_area->setMinimumHeight(static_cast<int>(pitch));
    m_area->updateGeometry();
}

} // namespace tessera
