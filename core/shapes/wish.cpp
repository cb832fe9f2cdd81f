#include "shapes/wish.h"

#include "shapes/corners.h"
#include "shapes/size_pattern.h"
#include "shapes/solver.h"
#include "support/error.h"

#include <QRegularExpression>

namespace tessera {
namespace {

constexpr size_t mostAssignments = 48;
/// A size that follows from the others may be rounded this much.
constexpr double roundingShare = 6e-4;

bool isLength(const Wish::Size& size) {
    return !size.tags.contains(u"angle") && !size.tags.contains(u"ratio");
}

bool isParallel(Vec2 a, Vec2 b) {
    return std::abs(a.cross(b)) < 1e-6;
}

/// The figure in a pose, with the sizes and marks that any figure has.
Figure posed(Figure figure, const Motion& pose) {
    if (figure.contour.empty())
        return {};
    const Contour& contour = figure.contour = figure.contour.moved(pose);
    for (Figure::Size& size : figure.sizes)
        size.along = pose.ofDirection(size.along);
    for (Figure::Mark& mark : figure.marks)
        mark.facing = pose.ofDirection(mark.facing);
    const Vec2 axis = figure.axis = pose.ofDirection(figure.axis);
    const auto [length, breadth] = std::pair(contour.extent(axis), contour.extent(axis.left()));
    figure.sizes.insert(figure.sizes.end(), {{"length", length, axis},
                                             {"breadth", breadth, axis.left()},
                                             {"width x?|x length?|first", contour.extent({1, 0})},
                                             {"height y?|y length/width?|second", contour.extent({0, 1})},
                                             {"area", contour.area()},
                                             {"perimeter length?", contour.perimeter()},
                                             {"ratio x", contour.extent({1, 0}) / contour.extent({0, 1})},
                                             {"ratio y", contour.extent({0, 1}) / contour.extent({1, 0})},
                                             {"ratio", std::max(length / breadth, breadth / length)}});
    return figure;
}

/// The ways in which the named marks face, or lie if `parallel`.
std::vector<Vec2> directionsOf(const Figure& figure, const QString& name, bool parallel) {
    std::vector<Vec2> found;
    for (const Figure::Mark& mark : figure.marks)
        if (name == QLatin1StringView(mark.name))
            found.push_back(mark.facing);
    const bool isSide = QStringList{u"flat"_s, u"side"_s,     u"base"_s, u"hypotenuse"_s,
                                    u"leg"_s,  u"parallel"_s, u"long"_s, u"short"_s}
                            .contains(name);
    if (found.empty() && (name == u"axis" || (name == u"long" && parallel)))
        return name == u"axis" ? std::vector{figure.axis} : directionsOf(figure, u"axis"_s, true);
    if (found.empty() && name == u"base")
        return directionsOf(figure, u"flat"_s, parallel);
    if (found.empty() && (name == u"flat" || name == u"side"))
        for (const Side& side : figure.contour.sides)
            if (!side.isArc())
                found.push_back(side.outward(0));
    if (found.empty() && (name == u"tip" || name == u"corner" || name == u"diagonal"))
        for (const size_t i : sharpCorners(figure.contour))
            found.push_back(
                (figure.contour.before(i).outward(1) + figure.contour.sides[i].outward(0)).unit());
    if (parallel && isSide)
        std::ranges::transform(found, found.begin(), &Vec2::left);
    return found;
}

/// Tries one family against a wish.
class Fitting {
public:
    Fitting(const Wish& wish, const Family& family, const Leeway& leeway)
        : m_wish(wish), m_family(family), m_leeway(leeway), m_sizes(wish.sizes), m_start(family.lengths),
          m_usual(posed(family.draw(withAngles(family.lengths)), {})) {
        nameExtents();
        std::ranges::transform(m_sizes, std::back_inserter(m_choices),
                               [&](const auto& size) { return choicesFor(size); });
    }

    /// The words of the sizes that this family lacks.
    QStringList strangers() const {
        QStringList words;
        for (size_t i = 0; i < m_sizes.size(); ++i)
            if (m_choices[i].empty())
                words << m_sizes[i].words;
        return words;
    }

    std::optional<Figure> figure() { return assignFrom(0); }

private:
    /// A size of the figure, and the way in which it must then run, if any.
    struct Choice {
        size_t index = 0;
        Vec2 along;
    };

    Values withAngles(Values lengths) const {
        lengths.insert(lengths.end(), m_family.angles.begin(), m_family.angles.end());
        return lengths;
    }

    /// "Wide" and "high" are extents in the view, unless the shape or the other sizes make them its own.
    void nameExtents() {
        const auto find = [&](const char* pattern) {
            return std::ranges::find_if(
                m_sizes, [&](const Wish::Size& size) { return misfitOf(size.tags, pattern).has_value(); });
        };
        const auto width = find("width");
        const auto height = find("height");
        const auto none = m_sizes.end();
        if (width != none && height == none && (m_family.isSlender || find("length") != none))
            width->tags = {u"breadth"_s};
        else if (width == none && height != none && !choicesFor({{u"altitude"_s}}).empty())
            height->tags = {u"altitude"_s};
    }

    std::vector<Choice> choicesFor(const Wish::Size& size) const {
        QStringList undirected = size.tags;
        const Vec2 along{double(undirected.removeAll(u"x")), double(undirected.removeAll(u"y"))};
        const bool isDirected = along.length() == 1 && !misfitOf(undirected, "bare|length|width|height");
        std::vector<Choice> choices;
        int least = 100;
        for (size_t i = 0; i < m_usual.sizes.size(); ++i) {
            const Figure::Size& own = m_usual.sizes[i];
            std::optional<int> misfit = misfitOf(size.tags, own.pattern);
            const bool turns = !misfit && isDirected && own.along != Vec2();
            if (turns)
                misfit = misfitOf(undirected, own.pattern);
            if (!misfit || *misfit > least)
                continue;
            if (*misfit < std::exchange(least, *misfit))
                choices.clear();
            choices.push_back({i, turns ? along : Vec2()});
        }
        // A pair such as 20 × 10 means the figure's own two sizes, where it has such.
        if (choices.size() > 1 && misfitOf(size.tags, "first/second"))
            choices.resize(1);
        return choices;
    }

    std::optional<Figure> assignFrom(size_t next) {
        if (next == m_sizes.size())
            return ++m_tried > mostAssignments ? std::nullopt : inSomePose();
        // Sizes that are still free come first. A length may be named twice, with one value.
        for (const bool again : {false, true}) {
            for (const Choice& choice : m_choices[next]) {
                const auto taken = std::ranges::find(m_chosen, choice.index, &Choice::index);
                if (again ? taken == m_chosen.end() || !isLength(m_sizes[next]) ||
                                m_sizes[taken - m_chosen.begin()].value != m_sizes[next].value
                          : taken != m_chosen.end())
                    continue;
                m_chosen.push_back(choice);
                std::optional<Figure> figure =
                    m_tried > mostAssignments ? std::nullopt : assignFrom(next + 1);
                m_chosen.pop_back();
                if (figure)
                    return figure;
            }
        }
        return {};
    }

    void chooseStart() {
        double logSum = 0;
        int lengths = 0;
        for (size_t i = 0; i < m_sizes.size(); ++i) {
            if (isLength(m_sizes[i])) {
                logSum += std::log(m_sizes[i].value / m_usual.sizes[m_chosen[i].index].value) /
                          (m_sizes[i].tags.contains(u"area") ? 2 : 1);
                ++lengths;
            }
        }
        m_start = m_family.lengths;
        for (double& length : m_start)
            length *=
                lengths > 0 ? std::exp(logSum / lengths) : std::sqrt(m_leeway.area / m_usual.contour.area());
        const auto [narrow, wide] = std::minmax(m_leeway.box.x, m_leeway.box.y);
        if (m_family.fillsBox && wide > 1.2 * narrow && lengths == 0)
            m_start = {wide, narrow};
        m_start = withAngles(m_start);
    }

    /// In "sides 5, 5 and 20", the two fives are two sides.
    bool hasEveryLength(const Contour& contour) const {
        return contour.arcCount() > 0 || std::ranges::all_of(m_sizes, [&](const Wish::Size& size) {
                   const auto isAlike = [&](const Wish::Size& other) {
                       return other.tags == size.tags && other.value == size.value;
                   };
                   const auto isAsLong = [&](const Side& side) {
                       return std::abs(side.length() / size.value - 1) <= roundingShare;
                   };
                   const auto times = std::ranges::count_if(m_sizes, isAlike);
                   return times < 2 || !misfitOf(size.tags, "side/leg length?|bare") ||
                          std::ranges::count_if(contour.sides, isAsLong) >= times;
               });
    }

    /// Meets the first `exact` sizes.
    std::optional<Figure> solved(const Motion& pose, size_t exact) const {
        const auto errorsOf = [&](const Values& values, size_t count) -> std::optional<Values> {
            const Figure figure = posed(m_family.draw(values), pose);
            Values errors;
            for (size_t i = 0; i < count && !figure.contour.empty(); ++i)
                errors.push_back(std::asinh(figure.sizes[m_chosen[i].index].value / m_sizes[i].value - 1));
            return figure.contour.empty() ? std::nullopt : std::optional(errors);
        };
        for (int attempt = 0; attempt < 4; ++attempt) {
            Values start = m_start;
            for (size_t k = 0; k < start.size() && attempt > 0; ++k)
                start[k] *= std::exp(0.5 * std::sin(2.1 * attempt + 2.6 * attempt * double(k)));
            const std::optional<Values> values =
                solve(start, [&](const Values& v) { return errorsOf(v, exact); });
            if (!values || std::ranges::any_of(*errorsOf(*values, m_sizes.size()),
                                               [](double error) { return std::abs(error) > roundingShare; }))
                continue;
            Figure figure = posed(m_family.draw(*values), pose);
            if (figure.contour.isSimple() && hasEveryLength(figure.contour) &&
                (!m_family.mustBe || isKindOf(classOf(figure.contour), *m_family.mustBe)))
                return figure;
        }
        return exact == m_sizes.size() && exact > 1 ? solved(pose, exact - 1) : std::nullopt;
    }

    bool facesRight(const Figure& figure) const {
        for (const Choice& choice : m_chosen)
            if (choice.along != Vec2() && !isParallel(figure.sizes[choice.index].along, choice.along))
                return false;
        return std::ranges::all_of(m_wish.facings, [&](const Wish::Facing& facing) {
            return std::ranges::any_of(directionsOf(figure, facing.mark, facing.isParallel), [&](Vec2 way) {
                return isParallel(way, facing.direction) &&
                       (facing.isParallel || way.dot(facing.direction) > 0);
            });
        });
    }

    std::optional<Figure> inSomePose() {
        chooseStart();
        std::optional<Figure> plain = solved(Motion::turning(m_leeway.turn), m_sizes.size());
        if (plain ? facesRight(*plain) : m_wish.facings.empty())
            return plain;
        const Motion mirror = Motion::mirroring({1, 0});
        std::vector<Motion> poses{mirror,
                                  Motion::mirroring({0, 1}),
                                  Motion::turning(180),
                                  Motion::turning(90),
                                  Motion::turning(-90),
                                  mirror.then(Motion::turning(90)),
                                  mirror.then(Motion::turning(-90))};
        for (const Wish::Facing& facing : m_wish.facings)
            for (const Vec2 way : directionsOf(plain.value_or(m_usual), facing.mark, facing.isParallel))
                poses.push_back(Motion::turning(degrees(way.angleTo(facing.direction))));
        for (const Motion& pose : poses)
            if (std::optional<Figure> figure = solved(pose, m_sizes.size()); figure && facesRight(*figure))
                return figure;
        return {};
    }

    const Wish& m_wish;
    const Family& m_family;
    const Leeway& m_leeway;
    std::vector<Wish::Size> m_sizes;
    Values m_start;
    Figure m_usual;
    std::vector<std::vector<Choice>> m_choices;
    std::vector<Choice> m_chosen;
    size_t m_tried = 0;
};

} // namespace

bool Wish::statesLength() const {
    return std::ranges::any_of(sizes, isLength);
}

bool Wish::mayTurn() const {
    return facings.empty() && std::ranges::none_of(sizes, [](const Size& size) {
               return std::ranges::any_of(size.tags, [](const QString& tag) {
                   return misfitOf({tag}, "x/y/height/first/up/down/left/right/base").has_value();
               });
           });
}

bool Wish::hasPart(const QString& tag) const {
    const Family family = familiesOf(name, traits, count).back();
    Values values = family.lengths;
    values.insert(values.end(), family.angles.begin(), family.angles.end());
    const QRegularExpression word(uR"(\b%1\b)"_s.arg(tag));
    return std::ranges::any_of(family.draw(values).sizes, [&](const Figure::Size& size) {
        return QString::fromLatin1(size.pattern).contains(word);
    });
}

Figure construct(const Wish& wish, const Leeway& leeway) {
    QStringList stated;
    for (const Wish::Size& size : wish.sizes) {
        if (!(size.value > 0))
            throw Error(tr("A size must be above zero, and “%1” is not.").arg(size.words));
        stated << size.words;
    }
    QStringList strangers = stated;
    for (const Family& family : familiesOf(wish.name, wish.traits, wish.count)) {
        Fitting fitting(wish, family, leeway);
        const QStringList lacking = fitting.strangers();
        strangers = lacking.size() < strangers.size() ? lacking : strangers;
        if (std::optional<Figure> figure = lacking.isEmpty() ? fitting.figure() : std::nullopt)
            return *figure;
    }
    if (!strangers.isEmpty())
        throw Error(tr("It is not clear which size of the shape “%1” is.").arg(strangers.front()));
    stated.removeDuplicates();
    // The words of a list's later members hold those of the earlier ones.
    stated.removeIf([all = stated](const QString& words) {
        return std::ranges::any_of(all, [&](const QString& other) {
            return other.startsWith(words + u',') || other.startsWith(words + u' ');
        });
    });
    throw Error(stated.isEmpty() ? tr("The shape cannot face that way.")
                : wish.facings.empty()
                    ? tr("No such shape has these sizes: %1.").arg(stated.join(u", "_s))
                    : tr("No such shape faces that way with these sizes: %1.").arg(stated.join(u", "_s)));
}

} // namespace tessera
