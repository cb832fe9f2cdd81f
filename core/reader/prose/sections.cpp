#include "reader/prose/builders.h"
#include "support/error.h"

namespace tessera::prose {
namespace {

/// A section is drawn across its length, from the middle of its underside or, for an angle, its heel.
class SectionBuilder {
public:
    SectionBuilder(Workshop& shop, Thing& thing) : m_shop(shop), m_thing(thing) {}

    bool build() {
        const auto* const end = m_shop.things.data() + m_shop.things.size();
        if (std::any_of(&std::as_const(m_thing) + 1, end,
                        [](const Thing& t) { return t.is("solid") && t.has("at low x|y"); }))
            return false;
        for (Thing* next = &m_thing + 1; next != end; ++next) {
            if (next->is("section"))
                m_thing.head.tag(next->is("inverted") ? "inverted" : "");
            if (next->is("solid") &&
                (next->is("member|section|any|plate") ||
                 next->is("n:neck|n:head|n:column|n:lip|n:bar|n:tongue|n:rail")) &&
                !next->has("shape triangle") && !next->has("size diameter"))
                absorb(*next);
        }
        m_isFlat = (m_thing.has("flag flat") || m_thing.is("flat|n:plate|title:plate|title:brace")) &&
                   !m_thing.is("n:angle") && !m_thing.has("dir vertical") && !m_thing.has("vertical");
        m_axis = m_isFlat ? 2 : statedAxis(m_thing, 0);
        if (m_thing.is("L"))
            angle();
        else if (m_thing.is("U"))
            channel();
        else if (m_thing.is("T|I"))
            beam();
        else
            offsetSection();
        if (const std::optional<Range> given = m_shop.range(m_thing, m_axis, Fact::Size))
            m_range = *given;
        m_thing.accept("site !corner|end|part");
        m_thing.accept("run|facing");
        for (Detail* count : m_thing.all("count"))
            count->used = count->value <= 3;
        for (Detail* at : m_thing.all("at z"))
            at->used = std::ranges::any_of(
                m_corners, [&](const Point& corner) { return isClose(corner.y.value(), at->value); });
        const Loop outline = outlineThrough(m_corners);
        m_shop.add(m_thing, extrusion(m_axis, {{{outline}}}, m_range, Combine::Add));
        Piece whole{.axis = m_axis, .isProfile = !m_isFlat, .outlines = {outline, outline}};
        whole.box = m_regions[0].box;
        for (Piece& region : m_regions) {
            region.box[m_axis] = m_range;
            for (int axis = 0; axis < 3; ++axis)
                whole.box[axis] = axis == m_axis ? m_range : whole.box[axis] | region.box[axis];
        }
        for (const Range& range : whole.box)
            m_thing.implied.push_back(range.length());
        m_shop.record(m_thing, whole);
        for (const Piece& region : m_regions)
            m_shop.record(m_thing, region);
        return true;
    }

private:
    void absorb(Thing& member) {
        if (member.is("n:rail"))
            member.head.become("solid any");
        if (m_thing.is("T") && member.is("any bottom"))
            member.head.become("solid member base");
        const bool isUp = member.is("vertical|n:upright|n:wall|n:back|n:column|n:neck|n:stem|n:tongue|web") &&
                          !(member.is("web") && m_thing.is("U"));
        std::string tags =
            member.is("any|section") ? "" : "member " + std::string(++m_members == 1 ? "m1" : "m2");
        tags += member.is("any|section") ? ""
                : m_thing.is("U")        ? (member.is("web|base|horizontal") ? " level" : " up")
                : isUp                   ? " up"
                : member.is("base|horizontal|flange|n:head|n:bar") ? " level"
                                                                   : "";
        // "Web and flanges 3 thick": a member with no size of its own shares the next one's.
        if (m_sharesNext)
            tags += " up level";
        m_sharesNext = member.is("member") && !member.has("size");
        if (member.is("member"))
            m_memberNouns.push_back(member.head);
        m_thing.absorb(member, tags);
    }

    std::optional<Dim> size(std::string_view patterns, const char* role) {
        return m_shop.size(m_thing, patterns, role);
    }

    Dim needed(const std::optional<Dim>& found, const QString& missing, const char* role, double share) {
        double largest = 0;
        for (const Detail& detail : m_thing.details)
            largest = detail.is("size") ? std::max(largest, detail.value) : largest;
        return found ? *found : m_shop.standIn(m_thing, missing, role, std::max(largest, 1e-3) * share);
    }

    /// The thickness of the level members, and of the upright ones.
    std::array<Dim, 2> thicknesses(size_t chainLength) {
        if (m_isFlat) {
            m_length = size("thickness|stock|extent", "thickness");
            const std::optional<Dim> width = size(m_thing.is("L") ? "width" : "width member", "arm_width");
            const Dim arm = needed(width, tr("width"), "arm_width", 0.25);
            return {arm, size("width member", "arm_width").value_or(arm)};
        }
        const auto smallest = [&](const std::string& pattern) -> std::optional<Dim> {
            std::vector<Detail*> bare = m_thing.all("size " + pattern);
            return bare.empty()
                       ? std::nullopt
                       : std::optional(m_shop.use(
                             m_thing, **std::ranges::min_element(bare, {}, &Detail::value), "thickness"));
        };
        std::optional<Dim> level = size("thickness level,floor", "thickness");
        if (!level && m_thing.is("T|I") && m_thing.has("size thickness up") &&
            m_thing.all("size bare level").size() == 1)
            level = smallest("bare level");
        if (const Detail* low = level ? nullptr : m_thing.find("at low z level"); low && m_thing.is("T|I")) {
            level = m_shop.reading.part.define(u"flange"_s, std::abs(low[1].value - low->value));
            if (std::ranges::all_of(m_thing.all("at low z level"),
                                    [&](const Detail* other) {
                                        return isClose(std::abs(other[1].value - other->value),
                                                       level->value());
                                    }) &&
                m_thing.is("I"))
                m_thing.accept("at low|high z level");
        }
        std::optional<Dim> up = m_thing.has("size thickness up level") || m_thing.has("size wall floor")
                                    ? level
                                    : size("thickness up,wall", "thickness");
        if (level && !up && m_thing.is("I") && m_thing.all("size bare up").size() == 1 &&
            m_thing.find("size bare up")->value < 3 * level->value())
            up = smallest("bare up");
        const std::optional<Dim> any = level && up ? std::nullopt : size("thickness|stock|wall", "thickness");
        if (!level && !up && !any) {
            const std::vector<Detail*> bare = m_thing.all("size bare !member");
            if (m_thing.has("size bare up level"))
                level = smallest("bare up level");
            else if (m_thing.is("T|I") && m_thing.has("size member"))
                std::tie(level, up) = std::pair(smallest("bare|height level"), smallest("bare|width up"));
            else if (m_thing.is("T|I") && bare.size() > 3 && bare[3]->chain == bare[0]->chain &&
                     bare[3]->value < bare[1]->value / 2)
                std::tie(up, level) =
                    std::pair(m_shop.use(m_thing, *bare[2], "web"), m_shop.use(m_thing, *bare[3], "flange"));
            else if (bare.size() >= chainLength)
                level = smallest("bare !member");
            else if (m_thing.has("size bare member"))
                std::tie(level, up) = std::pair(smallest("bare m1"), smallest("bare m2"));
        }
        const Dim first = needed(level ? level : any ? any : up, tr("thickness"), "thickness", 0.08);
        m_thing.implied.push_back(first.value());
        return {first, up ? *up : any.value_or(first)};
    }

    void takeLength(std::string_view patterns) {
        if (!m_length)
            m_length = size(patterns, "length");
        if (const Detail* low = m_thing.find("at low " + nameOfAxis(m_axis)); !m_length && low)
            m_length = low[1].value - low->value;
        const Dim length = needed(m_length, tr("length"), "length", 0.5);
        m_thing.implied.push_back(length.value());
        m_range = m_axis == 2 ? Range::from(0, 1, length) : Range::about(0, length);
    }

    std::string along() const { return nameOfAxis(m_axis); }

    void region(const char* names, const Range& across, const Range& up, int freeDirection, int freeSide) {
        const std::array axes = axesAcross(m_axis);
        Piece piece{.noun = {.tags = std::string("thing solid member ") + names},
                    .isRegion = true,
                    .freeAxis = freeDirection < 0 ? -1 : axes[size_t(freeDirection)],
                    .freeSide = freeSide};
        piece.axis = m_isFlat ? m_axis : across.length() < up.length() ? axes[0] : axes[1];
        piece.box[axes[0]] = across;
        piece.box[axes[1]] = up;
        m_regions.push_back(piece);
    }

    void angle() {
        const auto [level, up] =
            thicknesses(m_thing.has("size length|width") && m_thing.all("size bare").size() == 2 &&
                                m_thing.is("n:angle") &&
                                m_thing.all("size bare")[1]->value < m_thing.all("size bare")[0]->value / 3
                            ? 2
                            : 3);
        const bool hasLegs =
            m_thing.has("size member") || m_thing.all("size bare").size() > 1 || m_thing.has("size listed");
        const bool isBracket =
            !hasLegs && m_thing.has("size width") &&
            (m_thing.has("size depth") || !m_thing.is("n:angle|n:section|n:profile|n:beam"));
        // A foot or an upright with all three sizes says its width twice.
        for (Detail* bare : m_thing.all("size bare member"))
            if (bare->chain > 0 && isClose(bare->value, level.value()))
                bare->used = true;
        if (!m_length)
            m_length =
                size(along() + (hasLegs ? ",extent,length !member|listed,width !member,width,depth !member"
                                : isBracket ? ",extent,width"
                                            : ",extent,length"),
                     "length");
        std::optional<Dim> upright = size("z !thickness,height up,length|bare|rise up,height", "height");
        std::optional<Dim> foot =
            size("y !thickness,level !width|thickness,length|depth|bare|rise|side,width", "leg");
        const bool areEqual =
            m_thing.is("n:equal") || m_thing.has("each|both|many|same|side") ||
            std::ranges::any_of(m_memberNouns, [](const Detail& d) { return d.is("many|each"); });
        const std::vector<Detail*> rest = m_thing.all("size length|bare|rise|depth");
        if (!upright && !rest.empty() && (m_length || rest.size() > 1 || !areEqual))
            upright = m_shop.use(m_thing, *rest[0], "height");
        if (!upright && (areEqual || m_thing.is("n:angle")))
            upright = foot;
        takeLength("bare,length,width,depth");
        const bool isInside = m_thing.has("size inner");
        Dim a = needed(foot, tr("leg length"), "leg", 1) +
                (isInside || (m_thing.has("site corner inner") && m_thing.has("site origin")) ? up : Dim(0));
        Dim b = needed(upright, tr("height"), "height", 1) +
                (isInside || m_thing.has("size rise up !x|y|z|top|back") ? level : Dim(0));
        m_thing.accept("site corner");
        m_corners = {{0, 0}, {a, 0}, {a, level}, {up, level}, {up, b}, {0, b}};
        region(a.value() >= b.value() ? "leg horizontal long n:leg n:arm n:base n:foot n:flange"
                                      : "leg horizontal short n:leg n:arm n:base n:foot n:flange",
               Range::from(0, 1, a), Range::from(0, 1, level), 0, 1);
        region(a.value() >= b.value() ? "leg vertical short n:leg n:arm n:upright n:wall n:flange"
                                      : "leg vertical long n:leg n:arm n:upright n:wall n:flange",
               Range::from(0, 1, up), Range::from(0, 1, b), 1, 1);
    }

    void channel() {
        const auto [level, up] = thicknesses(3);
        if (!m_length)
            m_length = size(along() + ",extent,length !member|listed", "length");
        std::optional<Dim> width = size("y !thickness,width !up,level,bare !up", "width");
        std::optional<Dim> height = size("z !thickness,height,up,bare,depth", "height");
        takeLength("depth,bare,length,width");
        const auto isInner = [&](const std::optional<Dim>& dim) {
            return dim && std::ranges::any_of(m_thing.details, [&](const Detail& d) {
                       return (d.is("size inner") || (d.is("size depth") && m_thing.has("size inner"))) &&
                              d.dim && d.dim->text() == dim->text();
                   });
        };
        const Dim x = (needed(width, tr("width"), "width", 0.5) + (isInner(width) ? up * 2 : Dim(0))) / 2;
        const Dim h = needed(height, tr("height"), "height", 0.5) + (isInner(height) ? level : Dim(0));
        m_thing.accept("flag open|pipe");
        m_thing.implied.insert(m_thing.implied.end(),
                               {2 * (x.value() - up.value()), h.value() - level.value()});
        m_corners = {{-x, 0},         {x, 0},          {x, h},      {x - up, h},
                     {x - up, level}, {up - x, level}, {up - x, h}, {-x, h}};
        region("base n:base n:web n:floor n:bottom", Range::about(0, x * 2), Range::from(0, 1, level), -1, 1);
        for (const int side : {1, -1})
            region("leg vertical n:leg n:flange n:upright n:wall n:arm", Range::from(x * side, -side, up),
                   Range::from(0, 1, h), 1, 1);
    }

    void beam() {
        const auto [flange, web] = thicknesses(3);
        if (!m_length)
            m_length = size(along() + ",extent,length !member", "length");
        const bool isTee = m_thing.is("T");
        std::optional<Dim> width = size("width|y level,length|bare level !up,width|y !up", "width");
        std::optional<Dim> height = size("overall height|depth|z,height|depth|z !member", "height");
        const std::vector<Detail*> bare = m_thing.all("size bare !member");
        // A beam is sold by its depth and then its width; a tee the other way round.
        for (std::optional<Dim>* wanted : isTee ? std::array{&width, &height} : std::array{&height, &width})
            if (!*wanted && !(wanted == &height && m_thing.find("size up")))
                *wanted = size("bare !member", wanted == &width ? "width" : "height");
        if (const std::optional<Dim> stem = height ? std::nullopt : size("up", "web_height"))
            height = m_thing.has("size up overall") ? *stem : *stem + flange * (isTee ? 1 : 2);
        takeLength("bare,length,depth");
        const Dim x = needed(width, tr("width"), "width", 0.5) / 2;
        const Dim h = needed(height, tr("height"), "height", 0.5);
        const Dim w = web / 2;
        const bool hasFoot = !isTee || m_thing.is("inverted|n:nut") || m_thing.has("level base") ||
                             std::ranges::any_of(m_memberNouns, [](const Detail& d) { return d.is("base"); });
        const bool hasHead = !isTee || !hasFoot;
        m_thing.implied.push_back(h.value() - flange.value() * (isTee ? 1 : 2));
        std::vector<Point> right;
        right = hasFoot ? std::vector<Point>{{x, 0}, {x, flange}, {w, flange}} : std::vector<Point>{{w, 0}};
        for (const Point& corner : hasHead ? std::vector<Point>{{w, h - flange}, {x, h - flange}, {x, h}}
                                           : std::vector<Point>{{w, h}})
            right.push_back(corner);
        m_corners = right;
        for (const Point& corner : right | std::views::reverse)
            m_corners.push_back({-corner.x, corner.y});
        region("web n:web n:stem n:column n:neck n:leg", Range::about(0, web), Range::from(0, 1, h),
               isTee ? 1 : -1, hasFoot ? 1 : -1);
        if (hasHead)
            region("flange top n:flange n:head n:bar", Range::about(0, x * 2), Range::from(h, -1, flange), -1,
                   1);
        if (hasFoot)
            region("flange bottom n:flange n:foot n:base", Range::about(0, x * 2), Range::from(0, 1, flange),
                   -1, 1);
    }

    /// A Z, or a top hat.
    void offsetSection() {
        const auto [t, web] = thicknesses(4);
        m_length = size(along() + ",extent,length !member", "length");
        const Dim h = needed(size("height|z,depth,up,bare", "height"), tr("height"), "height", 0.5);
        const std::optional<Dim> overall = size(
            m_thing.has("run across") && m_thing.is("hat") ? "width overall,bare level" : "width overall",
            "width");
        const Dim first = needed(size("width,member,bare", "flange"), tr("flange width"), "flange", 0.3);
        takeLength("bare,length");
        if (m_thing.is("Z")) {
            const Dim x = first - (m_thing.accept("flag excluding") ? -web / 2 : web / 2);
            m_thing.accept("flag including");
            m_corners = {{-x, 0}, {web / 2, 0},  {web / 2, h - t}, {x, h - t},
                         {x, h},  {-web / 2, h}, {-web / 2, t},    {-x, t}};
            region("flange bottom n:flange", {-x, web / 2}, Range::from(0, 1, t), 0, -1);
            region("flange top n:flange", {-web / 2, x}, Range::from(h, -1, t), 0, 1);
            region("web n:web", Range::about(0, web), Range::from(0, 1, h), -1, 1);
            return;
        }
        const Dim c = first / 2;
        const Dim x = overall ? *overall / 2
                              : c + needed(size("width,member,bare", "foot"), tr("foot width"), "foot", 0.2);
        m_corners = {{-x, 0}, {web - c, 0}, {web - c, h - t}, {c - web, h - t}, {c - web, 0}, {x, 0},
                     {x, t},  {c, t},       {c, h},           {-c, h},          {-c, t},      {-x, t}};
        region("web top n:crown n:top", Range::about(0, first), Range::from(h, -1, t), -1, 1);
        region("flange n:foot n:flange", {c, x}, Range::from(0, 1, t), 0, 1);
        region("flange n:foot n:flange", {-x, -c}, Range::from(0, 1, t), 0, -1);
    }

    Workshop& m_shop;
    Thing& m_thing;
    int m_axis = 0;
    int m_members = 0;
    bool m_sharesNext = false;
    bool m_isFlat = false;
    std::vector<Detail> m_memberNouns;
    std::optional<Dim> m_length;
    Range m_range;
    std::vector<Point> m_corners;
    std::vector<Piece> m_regions;
};

/// A run of pipe along X with a branch of the same pipe up from its middle.
void addPipeTee(Workshop& shop, Thing& thing) {
    for (Thing* next = &thing + 1; next != shop.things.data() + shop.things.size(); ++next)
        if (next->is("solid") || (next->is("bore") && !next->isSized()))
            thing.absorb(*next, next->is("n:branch") ? "branch" : "");
    thing.head.tag("round tube");
    std::optional<Dim> length = shop.size(thing, "length !branch", "length");
    const std::optional<Range> rise = shop.range(thing, 2);
    Detail* reach = thing.find("from|size branch !diameter|wall");
    const Dim height =
        rise    ? rise->high
        : reach ? shop.use(thing, *reach, "branch")
                : shop.standIn(thing, tr("branch length"), "branch", length.value_or(40).value() / 2);
    if (reach && !reach->is("from") && !thing.has("site axis|line"))
        shop.doubt(thing, tr("The branch is measured from the axis of the run."));
    const Footprint pipe = figureOf(shop, thing, 0, length).value_or(Footprint::circle(10));
    const Range run =
        Range::about(0, length ? *length : shop.standIn(thing, tr("length"), "length", 2 * height.value()));
    thing.accept("site|run");
    thing.accept("flag hollow|same");
    for (Detail* at : thing.all("at"))
        at->used = at->is("angle") ? at->value == 90
                                   : at->value == 0 || isClose(std::abs(at->value), run.high.value());
    for (const Combine how : {Combine::Add, Combine::Cut}) {
        if (how == Combine::Cut && !pipe.inside)
            break;
        const Face face{{how == Combine::Add ? pipe.outline : *pipe.inside}};
        shop.add(thing, extrusion(0, {face}, run, how));
        shop.add(thing, extrusion(2, {face}, Range::from(0, 1, height), how));
    }
    shop.record(thing, pieceAt({.axis = 0}, pipe, run, {{{}}}, false));
}

} // namespace

bool addSection(Workshop& shop, Thing& thing) {
    if (thing.is("section T") && std::ranges::any_of(shop.things, [](const Thing& t) {
            return t.is("solid") && t.has("size diameter outer");
        })) {
        addPipeTee(shop, thing);
        return true;
    }
    return thing.is("section") && !thing.has("at point") && !thing.has("size diameter") &&
           SectionBuilder(shop, thing).build();
}

} // namespace tessera::prose
