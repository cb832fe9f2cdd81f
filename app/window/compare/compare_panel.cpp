#include "window/compare/compare_panel.h"

#include "window/compare/comparison.h"
#include "window/compare/legend.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QAction>
#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QToolButton>

namespace tessera {
namespace {

QString fixed(std::optional<double> value) {
    return value ? QLocale().toString(*value, 'f', 3) : u"–"_s;
}

/// In the user's units to that power, with its sign, and 0 for what is below `noise`.
QString difference(double value, double noise, int power = 1) {
    return std::abs(value) < noise ? u"0"_s
                                   : (value > 0 ? u'+' : u'−') + phrases::inUnits(std::abs(value), power, 4);
}

} // namespace

ComparePanel::ComparePanel(Comparison& comparison, QAction* chooseReference)
    : m_comparison(comparison), m_title(theme::label({}, "heading")), m_hint(theme::label({}, "muted")),
      m_trueSize(theme::label({}, "muted")), m_modes(makeModes()), m_figures(new QWidget) {
    m_hint->setWordWrap(true);
    m_title->setWordWrap(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* choose = new QToolButton;
    choose->setDefaultAction(chooseReference);
    auto* close = new QToolButton;
    close->setIcon(theme::icon(u"exclude"_s));
    close->setToolTip(tr("Stop comparing"));
    close->setAccessibleName(close->toolTip());
    close->hide();
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(choose);
    top->addWidget(close);

    auto* grid = new QGridLayout(m_figures);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, 64);
    grid->addWidget(theme::label(tr("Shape alone, by DST's 96 poses"), "muted"), 0, 0, 1, 3);
    for (const char* name : {"IoU", "CD", "ECD"})
        addFigure(*grid, name, QString::fromLatin1(name));
    grid->addWidget(m_trueSize, grid->rowCount(), 0, 1, 3);
    m_trueSize->setContentsMargins(0, 5, 0, 0);
    for (const auto& [name, title] : {std::pair("trueIoU", tr("IoU")),
                                      {"box", tr("Box")},
                                      {"volume", tr("Volume")},
                                      {"holes", tr("Holes")},
                                      {"deviation", tr("Largest deviation")}})
        addFigure(*grid, name, title);

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 6, 4, 0);
    column->addLayout(top);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_modes, new Legend(comparison), m_figures, m_hint})
        column->addWidget(widget);
    column->addStretch();
    setWidget(body);
    setWidgetResizable(true);
    setAccessibleName(tr("Compare"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(close, &QToolButton::clicked, &comparison, &Comparison::clear);
    connect(&comparison, &Comparison::referenceChanged, this, [this, close] {
        close->setVisible(!m_comparison.name().isEmpty());
        refresh();
    });
    connect(&comparison, &Comparison::measured, this, &ComparePanel::refresh);
    refresh();
}

QWidget* ComparePanel::makeModes() {
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(0);
    auto* group = new QButtonGroup(strip);
    for (int mode = 0;
         const QString& name : {tr("Part"), tr("Overlay"), tr("Beside"), tr("Deviation"), tr("Section")}) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setObjectName(u"mode%1"_s.arg(mode));
        button->setCheckable(true);
        button->setChecked(mode == m_comparison.mode());
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        group->addButton(button, mode++);
        row->addWidget(button);
    }
    connect(group, &QButtonGroup::idClicked, this,
            [this](int mode) { m_comparison.setMode(static_cast<Comparison::Mode>(mode)); });
    return strip;
}

void ComparePanel::addFigure(QGridLayout& grid, const char* name, const QString& title) {
    const int row = grid.rowCount();
    grid.addWidget(theme::label(title), row, 0);
    for (const int column : {1, 2}) {
        QLabel* label = theme::label({});
        label->setObjectName(QLatin1StringView(name) + (column == 2 ? u"Change"_s : QString()));
        label->setAlignment(Qt::AlignRight);
        grid.addWidget(label, row, column);
    }
}

void ComparePanel::showFigure(const char* name, const QString& text, std::optional<double> change,
                              int better) {
    findChild<QLabel*>(name)->setText(text);
    auto* label = findChild<QLabel*>(QLatin1StringView(name) + u"Change"_s);
    const bool shows = change && std::abs(*change) >= 5e-4;
    label->setText(shows ? (*change > 0 ? u"▲ "_s : u"▼ "_s) + fixed(std::abs(*change)) : QString());
    label->setStyleSheet(
        u"color: "_s +
        theme::colour(shows && *change * better > 0 ? theme::Role::Good : theme::Role::Bad).name());
}

void ComparePanel::refresh() {
    const Comparison::State* state = m_comparison.state();
    const bool hasReference = !m_comparison.name().isEmpty();
    m_title->setText(
        hasReference
            ? tr("Reference: %1").arg(fontMetrics().elidedText(m_comparison.name(), Qt::ElideMiddle, 240))
            : tr("No reference"));
    m_hint->setText(!hasReference ? tr("Drop a file on the window to compare the part with it as you work.")
                    : !state      ? tr("The figures appear with the part.")
                                  : state->scores.whyNoIou);
    m_modes->setVisible(state);
    m_figures->setVisible(state);
    if (!state)
        return;
    const Scores& now = state->scores;
    const Scores& before = m_comparison.previous().value_or(now);
    const auto change = [](std::optional<double> a, std::optional<double> b) {
        return a && b ? std::optional(*a - *b) : std::nullopt;
    };
    const auto withFloor = [](std::optional<double> value, std::optional<double> floor) {
        return tr("%1  (floor %2)").arg(fixed(value), fixed(floor));
    };
    showFigure("IoU", fixed(now.dst.iou), change(now.dst.iou, before.dst.iou), 1);
    showFigure("CD", withFloor(now.dst.cd, now.floors.cd), now.dst.cd - before.dst.cd);
    showFigure("ECD", withFloor(now.dst.ecd, now.floors.ecd), change(now.dst.ecd, before.dst.ecd));

    const TrueSizeScores& size = now.trueSize;
    const auto [min, max] = state->reference.bounds();
    const double noise = 1e-4 * (max - min).length();
    m_trueSize->setText(size.isMoved ? tr("True size, once aligned") : tr("True size, as placed"));
    showFigure("trueIoU", fixed(size.iou), change(size.iou, before.trueSize.iou), 1);
    showFigure("box", u"%1;  %2;  %3 %4"_s.arg(
                          difference(size.boxError.x, noise), difference(size.boxError.y, noise),
                          difference(size.boxError.z, noise), phrases::units().symbol()));
    showFigure("volume", size.volumeError
                             ? u"%1 %2³"_s.arg(difference(*size.volumeError, 1e3 * noise * noise * noise, 3),
                                               phrases::units().symbol())
                             : u"–"_s);
    showFigure("holes", size.holes ? tr("%1 of %2").arg(size.holes->first).arg(size.holes->second) : u"–"_s);
    showFigure("deviation", phrases::length(size.largestDeviation < noise ? 0 : size.largestDeviation, 1, 3),
               (size.largestDeviation - before.trueSize.largestDeviation) / phrases::units().millimetres());
}

} // namespace tessera
