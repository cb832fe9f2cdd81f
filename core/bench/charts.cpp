#include "bench/charts.h"

#include "support/error.h"
#include "support/numbers.h"

namespace tessera {
namespace {

constexpr Box2 plot{{48, 24}, {268, 184}};

QString colourOf(size_t index) {
    static const std::array colours{u"#7a828c", u"#e0982a", u"#3aa469", u"#9467d6",
                                    u"#d65a8e", u"#2a7de1", u"#d9482b", u"#1aa7b5"};
    return QString::fromUtf16(colours[index % colours.size()]);
}

/// Round values that span a range.
std::vector<double> ticksFor(double low, double high) {
    const double span = high - low > 1e-6 ? high - low : std::max(std::abs(high), 1.0);
    const double decade = std::pow(10, std::floor(std::log10(span / 2)));
    const double step = decade * (span / decade > 10 ? 5 : span / decade > 5 ? 2 : 1);
    std::vector<double> ticks;
    for (auto i = std::lround(std::floor(low / step + 1e-9)); ticks.size() < 2 || ticks.back() < high - 1e-9;
         ++i)
        ticks.push_back(double(i) * step);
    return ticks;
}

} // namespace

QString lineChart(const QString& xName, const QString& yName, const std::vector<Series>& series) {
    Box2 box;
    for (const Series& line : series)
        for (const Vec2 point : line.points)
            box.add(point);
    if (box.min.x > box.max.x)
        return {};
    const std::vector<double> across = ticksFor(box.min.x, box.max.x);
    const std::vector<double> up = ticksFor(box.min.y, box.max.y);
    const auto x = [&](double value) {
        return plot.min.x + plot.size().x * (value - across.front()) / (across.back() - across.front());
    };
    const auto y = [&](double value) {
        return plot.max.y - plot.size().y * (value - up.front()) / (up.back() - up.front());
    };
    const auto text = [](double left, double base, const char* anchor, const QString& words) {
        return uR"(<text x="%1" y="%2" text-anchor="%3">)"_s.arg(left).arg(base).arg(
                   QLatin1StringView(anchor)) +
               words.toHtmlEscaped() + u"</text>"_s;
    };
    QString svg = uR"(<svg viewBox="0 0 280 222" role="img">)"_s + text(plot.min.x, 14, "start", yName) +
                  text(plot.centre().x, 218, "middle", xName);
    for (const double tick : up)
        svg += uR"(<path class="grid" d="M%1 %2H%3"/>)"_s.arg(plot.min.x).arg(y(tick)).arg(plot.max.x) +
               text(plot.min.x - 6, y(tick) + 4, "end", shortNumber(tick));
    for (const double tick : across)
        svg += text(x(tick), plot.max.y + 16, "middle", shortNumber(tick));
    for (size_t i = 0; i < series.size(); ++i) {
        QString points;
        for (const Vec2 point : series[i].points) {
            points += u"%1,%2 "_s.arg(x(point.x)).arg(y(point.y));
            svg += uR"(<circle cx="%1" cy="%2" r="3" fill="%3"/>)"_s.arg(x(point.x))
                       .arg(y(point.y))
                       .arg(colourOf(i));
        }
        svg += uR"(<polyline points="%1" fill="none" stroke="%2" stroke-width="1.8"/>)"_s.arg(points,
                                                                                              colourOf(i));
    }
    return svg + u"</svg>"_s;
}

QString chartLegend(const std::vector<Series>& series) {
    QString html;
    for (size_t i = 0; i < series.size(); ++i)
        html += uR"(<span><b style="color:%1">●</b> %2</span> )"_s.arg(colourOf(i),
                                                                       series[i].name.toHtmlEscaped());
    return uR"(<p class="legend">%1</p>)"_s.arg(html);
}

} // namespace tessera
