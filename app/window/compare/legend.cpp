#include "window/compare/legend.h"

#include "viewer/images.h"
#include "window/compare/comparison.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QPainter>

namespace tessera {
namespace {

constexpr int barsHeight = 40;
constexpr int scaleHeight = 8;

} // namespace

Legend::Legend(const Comparison& comparison) : m_comparison(comparison) {
    setAccessibleName(tr("Legend"));
    connect(&comparison, &Comparison::measured, this, [this] {
        const Comparison::Mode mode = m_comparison.state() ? m_comparison.state()->mode : Comparison::Part;
        setVisible(mode != Comparison::Part && mode != Comparison::SideBySide);
        setFixedHeight(fontMetrics().height() + (mode == Comparison::Map ? barsHeight + scaleHeight + 6 : 2));
        update();
    });
    hide();
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    const Comparison::State& state = *m_comparison.state();
    QPainter painter(this);
    painter.setPen(theme::colour(theme::Role::Muted));
    if (state.mode != Comparison::Map) {
        for (int x = 0; const auto& [colour, name] : {std::pair(extraColour, tr("Extra material")),
                                                      {missingColour, tr("Missing material")}}) {
            painter.fillRect(x, height() / 2 - 5, 10, 10, colourOf(colour));
            painter.drawText(rect().adjusted(x + 15, 0, 0, 0), Qt::AlignVCenter, name);
            x += fontMetrics().horizontalAdvance(name) + 32;
        }
        return;
    }
    const double step = double(width()) / double(state.histogram.size());
    const double most = std::ranges::max(state.histogram);
    for (size_t i = 0; i < state.histogram.size(); ++i) {
        const QColor colour =
            colourOf(Deviation::colourAt(2 * double(i) / double(state.histogram.size() - 1) - 1));
        // Most of a surface matches, so on a plain scale the faults would not show.
        const double bar =
            state.histogram[i] > 0 ? std::max(1.5, barsHeight * std::sqrt(state.histogram[i] / most)) : 0;
        painter.fillRect(QRectF(double(i) * step, barsHeight - bar, step - 1, bar), colour);
        painter.fillRect(QRectF(double(i) * step, barsHeight + 3, step + 0.5, scaleHeight), colour);
    }
    const QString limit = phrases::length(state.range, 1, 3);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, tr("−%1, inside").arg(limit));
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, u"0"_s);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, tr("+%1, outside").arg(limit));
}

} // namespace tessera
