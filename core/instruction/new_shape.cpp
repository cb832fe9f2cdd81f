#include "instruction/new_shape.h"

#include "shapes/reshaping.h"
#include "shapes/size_pattern.h"

namespace tessera {
namespace {

/// Such shapes are cut from a circle, and stand on its centre.
bool isFromCircle(const QString& name) {
    return isAmong(name, u"semicircle/quarter/threequarter/pacman/sector/segment/keyhole/teardrop/crescent/"
                         u"annular/curvedslot");
}

/// The more particular of two names for one shape.
QString narrower(const QString& one, const QString& other) {
    static const QHash<QString, QStringView> kinds{
        {u"circle"_s,
         u"semicircle/quarter/threequarter/pacman/sector/segment/annular/crescent/keyhole/teardrop"},
        {u"sector"_s, u"quarter/threequarter/pacman/semicircle/annular"},
        {u"segment"_s, u"semicircle/annular"},
        {u"pacman"_s, u"threequarter"},
        {u"polygon"_s, u"triangle/square/rectangle/quadrilateral/star/5/6/7/8/9/10/11/12"},
        {u"quadrilateral"_s, u"square/rectangle/rhombus/parallelogram/trapezoid/kite"},
        {u"rectangle"_s, u"square"},
        {u"slot"_s, u"curvedslot/keyhole/L/T/U/cross"},
        {u"ellipse"_s, u"slot"},
        {u"annular"_s, u"curvedslot"},
        {u"cross"_s, u"saltire"},
        {u"arrow"_s, u"doublearrow"},
        {u"5"_s, u"house"}};
    if (one.isEmpty() || one == other || isAmong(other, kinds.value(one)))
        return other;
    if (isAmong(one, kinds.value(other)))
        return one;
    throw NotUnderstood(tr("The instruction names two shapes."));
}

QString mainMarkOf(const QString& name) {
    return isAmong(name, u"semicircle/quarter/segment/annular/curvedslot/arch") ? u"arc"_s
           : isAmong(name, u"U/C/E/F/pacman/threequarter/crescent")             ? u"open"_s
                                                                                : u"tip"_s;
}

void readFacings(Wording& wording, Wish& wish) {
    QString mark;
    for (Word* word : wording.find(u"face/way/lie/turned")) {
        if (word->is(u"face"))
            mark = word->meaning == u"main" ? mainMarkOf(wish.name) : word->meaning;
        else if (word->is(u"turned"))
            wish.facings.push_back({mark, {1, 0}, true});
        else if (mark.isEmpty() || isAmong(word->meaning, u"in/out/cw/ccw/material"))
            continue;
        else
            wish.facings.push_back({mark, directionOf(*word), word->is(u"lie")});
        word->used = true;
    }
}

/// "From 30° to 120°" gives a sweep and the way that it faces.
void readSweep(Wish& wish) {
    const auto find = [&](QStringView tag) {
        return std::ranges::find_if(wish.sizes,
                                    [&](const Wish::Size& size) { return size.tags.contains(tag); });
    };
    if (find(u"start") == wish.sizes.end() || find(u"finish") == wish.sizes.end())
        return;
    const double start = find(u"start")->value;
    const double sweep = std::fmod(find(u"finish")->value - start + 720, 360);
    *find(u"finish") = {{u"angle"_s}, sweep, find(u"finish")->words};
    wish.sizes.erase(find(u"start"));
    wish.facings.push_back({u"arc"_s, polar(1, start + sweep / 2)});
}

void requireLongerThanWide(const Wish& wish) {
    for (const Wish::Size& length : wish.sizes)
        for (const Wish::Size& width : wish.sizes)
            if (wish.name == u"slot" && misfitOf(length.tags, "length/tips x/y?") &&
                misfitOf(width.tags, "width/breadth") && length.value <= width.value)
                throw Error(tr("A slot must be longer than it is wide."));
}

void readKept(Wording& wording, const Contour& old, Wish& wish) {
    const Vec2 size = old.bounds().size();
    for (Word* word : wording.find(u"kept")) {
        const QString& what = word->meaning;
        const Side* arc = old.mainArc();
        if (what == u"area" || what == u"perimeter")
            wish.sizes.push_back({{what}, what == u"area" ? old.area() : old.perimeter(), what});
        else if (what == u"width" &&
                 (wording.mentions(u"kept", u"length") ||
                  (wish.name == u"slot" &&
                   (old.isCircle() || wording.mentions(u"adj/size/lead", u"length/centres")))))
            wish.sizes.push_back({{u"breadth"_s}, old.extent(longAxis(old).left()), what});
        else if (what == u"width" || what == u"height")
            wish.sizes.push_back(
                {{what == u"width" ? u"x"_s : u"y"_s}, what == u"width" ? size.x : size.y, what});
        else if (what == u"length")
            wish.sizes.push_back({{what}, old.extent(longAxis(old)), what});
        else if (what == u"radius" && arc)
            wish.sizes.push_back({{what}, arc->radius(), what});
        else if (what == u"size" && !wish.statesLength() &&
                 isAmong(wish.name, u"rectangle/slot/ellipse/rhombus"))
            wish.sizes.insert(wish.sizes.end(), {{{u"x"_s}, size.x, what}, {{u"y"_s}, size.y, what}});
        else if (what != u"size" || wish.statesLength())
            continue;
        word->used = true;
    }
}

/// The point inside that is farthest from the sides, roughly.
Vec2 deepestPoint(const Contour& contour) {
    constexpr int steps = 12;
    const Box2 box = contour.bounds();
    Vec2 deepest = contour.centroid();
    double depth = contour.contains(deepest) ? contour.distanceTo(deepest) : 0;
    for (int i = 1; i < steps; ++i) {
        for (int j = 1; j < steps; ++j) {
            const Vec2 point = box.min + Vec2{box.size().x * i, box.size().y * j} * (1.0 / steps);
            if (const double clear = contour.distanceTo(point); clear > depth && contour.contains(point)) {
                depth = clear;
                deepest = point;
            }
        }
    }
    return deepest;
}

/// Scaled about `pivot` until it just touches the old loop from inside or from outside.
Contour touching(const Contour& shape, const Contour& old, Vec2 pivot, bool isInside) {
    double low = 1e-3;
    double high = 1e3;
    for (int i = 0; i < 60; ++i) {
        const double scale = std::sqrt(low * high);
        const Relation relation = relate(shape.moved(Motion::scaling(scale, pivot)), old, 0);
        (relation == Relation::Inside || (!isInside && relation != Relation::Around) ? low : high) = scale;
    }
    return shape.moved(Motion::scaling(high, pivot));
}

std::optional<NewShape> readGiven(Wording& wording, const Setting& setting, const Wish& wish) {
    Contour given;
    if (const std::vector<Word*> numbers = wording.find(u"coord");
        numbers.size() >= 6 && numbers.size() % 2 == 0) {
        const bool isRelative = wording.take(u"fact", u"relative") + wording.take(u"size", u"centre") > 0 ||
                                wording.mentions(u"stay", u"centre");
        std::vector<Vec2> corners;
        for (size_t i = 0; i < numbers.size(); i += 2) {
            const Vec2 point{numbers[i]->quantity.number, numbers[i + 1]->quantity.number};
            corners.push_back(isRelative ? setting.loop.centre() + setting.model.ofDirection(point)
                                         : setting.model(point));
        }
        given = Contour::polygon(corners);
        wording.take(u"coord");
        wording.take(u"fact", u"through");
        wording.take(u"size", u"tip");
        wording.take(u"stay", u"centre");
        if (given.empty() || (!wish.name.isEmpty() && wish.name != u"polygon" &&
                              !isCalled(given, wish.name) && wish.name.toInt() != given.lineCount()))
            throw Error(tr("Those corners do not make that shape."));
    }
    for (const Word* word : wording.takeAll(u"copy")) {
        const auto isMeant = [&](const Setting::Neighbour& other) {
            return other.relation == Relation::Apart && isCalled(other.contour, word->meaning);
        };
        if (std::ranges::count_if(setting.neighbours, isMeant) != 1)
            throw Error(tr("There is not just one other loop that fits those words."));
        const Contour& model = std::ranges::find_if(setting.neighbours, isMeant)->contour;
        given = model.moved(Motion::by(setting.loop.centre() - model.centre()));
    }
    if (given.empty())
        return {};
    return NewShape{.make = [given](const Choice&) { return given; }};
}

/// What "Ø14" or "a D-flat" make of a loop that is not round, and "20 x 10" of a new one.
QString impliedName(Wording& wording, const Setting& setting) {
    const std::vector<Amount*> amounts = wording.amounts();
    const auto states = [&](const char* pattern) {
        return std::ranges::any_of(amounts, [&](const Amount* a) {
            return a->kind == Amount::Length && misfitOf(a->tags(), pattern);
        });
    };
    if (setting.role == Setting::New)
        return states("first|width|length") ? u"rectangle"_s : u"circle"_s;
    // Two extents and corners to cut make a round loop a rectangle.
    const bool hasCorners = wording.steps().contains(u"fillet") || wording.steps().contains(u"chamfer");
    if (setting.loop.mainArc())
        return hasCorners && states("first x/y?|width|x") && states("second x/y?|height|length|y")
                   ? u"rectangle"_s
                   : QString();
    const bool needsCircle = wording.steps().contains(u"flat") || wording.steps().contains(u"keyway");
    const bool isRound = states("radius") && !wording.mentions(u"more/less") &&
                         (setting.loop.arcCount() != 1 || setting.loop.oval);
    return needsCircle || isRound ? u"circle"_s : QString();
}

} // namespace

Wish readShapeName(Wording& wording, const Setting& setting) {
    Wish wish;
    for (const Word* word : wording.takeAll(u"shape"))
        wish.name = narrower(wish.name, word->meaning);
    const bool isRelative = wording.mentions(u"more/less") || wording.mentions(u"number", u"times/factor");
    const bool isOld = wish.name == u"circle" ? setting.loop.isCircle()
                       : wish.name == u"slot" ? classOf(setting.loop) == ShapeClass::Slot
                                              : wish.name != u"any" && isCalled(setting.loop, wish.name);
    if (isRelative && isOld && setting.role != Setting::New && !wording.mentions(u"trait/count"))
        wish.name.clear();
    if (wish.name.isEmpty())
        return wish;
    for (const Word* word : wording.takeAll(u"trait"))
        if (!wish.traits.contains(word->meaning))
            wish.traits << word->meaning;
    for (const Word* word : wording.takeAll(u"count")) {
        if (wish.count != 0 && wish.count != word->quantity.number)
            throw Error(tr("The instruction gives two different counts."));
        wish.count = static_cast<int>(std::clamp(word->quantity.number, -1.0, 1e6));
    }
    if (wish.name == u"polygon" && wish.count == 4 && !wish.traits.contains(u"regular"))
        wish.name = u"quadrilateral"_s;
    return wish;
}

std::optional<NewShape> readNewShape(Wording& wording, const Setting& setting, Wish wish) {
    if (std::optional<NewShape> given = readGiven(wording, setting, wish))
        return given;
    if (wish.name.isEmpty())
        wish.name = impliedName(wording, setting);
    if (wish.name.isEmpty())
        return {};
    const std::vector<Amount*> amounts = wording.amounts();
    const Contour& old = setting.loop;
    for (const Amount* amount : amounts) {
        if (amount->kind == Amount::Factor && misfitOf(amount->tags(), "area|perimeter"))
            wish.sizes.push_back({amount->tags(),
                                  amount->value * (amount->has(u"area") ? old.area() : old.perimeter()),
                                  wording.quote(*amount)});
        if (amount->kind == Amount::Factor || amount->has(u"count"))
            continue;
        QStringList tags = amount->tags();
        tags.removeAll(u"to");
        tags.removeAll(u"outward");
        wish.sizes.push_back({tags, amount->size(), wording.quote(*amount)});
    }
    for (const Amount* amount : amounts)
        if (std::ranges::any_of(wish.sizes,
                                [&](const Wish::Size& size) { return size.words == wording.quote(*amount); }))
            amount->use();
    readKept(wording, old, wish);
    requireLongerThanWide(wish);
    readFacings(wording, wish);
    readSweep(wish);
    if (wording.take(u"fiveunit") && !wish.sizes.empty())
        wish.sizes.push_back({{u"tips"_s}, 3 * wish.sizes.front().value, wish.sizes.front().words});
    for (Word* word : wording.find(u"size"))
        word->used = !isAmong(word->meaning, u"centre/parallel/flat/flats") && wish.hasPart(word->meaning);
    if (wish.name == u"annular" &&
        std::ranges::all_of(wish.sizes, [](const Wish::Size& size) { return !size.tags.contains(u"angle"); }))
        wording.assume(tr("One loop cannot be a whole ring, so it is a sector of one."));

    const Side* arc = setting.role == Setting::New ? nullptr : old.mainArc();
    const bool statesRadius = std::ranges::any_of(wish.sizes, [](const Wish::Size& size) {
        return misfitOf(size.tags, "radius head/long/outer?|bare").has_value();
    });
    const bool buildsOnOld = isAmong(wish.name, u"keyhole/teardrop/crescent") || wording.mentions(u"ownarc");
    if (wish.name == u"slot" && arc && wording.mentions(u"grows") && wish.sizes.size() == 1)
        wish.sizes.push_back({{u"radius"_s}, arc->radius(), tr("the old radius")});
    if (wish.name == u"crescent" && arc && wording.mentions(u"size", u"equal"))
        wish.sizes.push_back({{u"inner"_s, u"radius"_s}, arc->radius(), tr("the old radius")});
    const bool inherits = arc && (isFromCircle(wish.name) || wish.name == u"circle") &&
                          (buildsOnOld ? !statesRadius : !wish.statesLength());
    const bool isInside = wording.take(u"fit", u"inside");
    const bool isAround = wording.take(u"fit", u"around");
    if ((isInside || isAround) && wish.statesLength())
        throw NotUnderstood(tr("It cannot both have a stated size and just touch the old loop."));
    const bool onCentroid = wording.take(u"datum");
    const bool onDatum = !isFromCircle(wish.name) || arc || wording.mentions(u"stay", u"centre");
    Anchor anchor = Anchor::read(wording);
    for (const Word* word : wording.takeAll(u"grows"))
        anchor.sides = -directionOf(*word);
    const bool isTurned = wording.mentions(u"op", u"rotate") || wording.mentions(u"pose");

    NewShape shape{.wish = wish,
                   .isSized = wish.statesLength() || isInside || isAround ||
                              (inherits && wording.mentions(u"ownarc")),
                   .isPlaced = wording.mentions(u"stay/goto/coord") || wording.mentions(u"op", u"move") ||
                               isInside || isAround || wording.mentions(u"ownarc"),
                   .mayTurn = wish.mayTurn() && !isTurned};
    const bool followsOld = shape.mayTurn && isAmong(wish.name, u"rectangle/slot/ellipse/rhombus/lens");
    const Vec2 axis = longAxis(old);
    // Angles that cannot be need no search for a size.
    if (!shape.isSized && !inherits)
        construct(wish, {old.bounds().size(), old.area()});
    Box2 held;
    for (const Setting::Neighbour& neighbour : setting.neighbours) {
        if (neighbour.relation == Relation::Around) {
            held.add(neighbour.contour.bounds().min);
            held.add(neighbour.contour.bounds().max);
        }
    }
    shape.make = [=, radius = arc ? arc->radius() : 0](const Choice& choice) {
        Wish whole = wish;
        if (inherits)
            whole.sizes.insert(whole.sizes.begin(),
                               {{u"radius"_s}, radius * choice.scale, tr("the old radius")});
        const Vec2 box{old.extent(axis), old.extent(axis.left())};
        const Contour figure =
            construct(whole, {box * choice.scale, old.area() * 0.8 * choice.scale * choice.scale,
                              choice.turn + (followsOld ? degrees(axis.angle()) : 0)})
                .contour;
        const Vec2 seat = choice.seat == Choice::Deepest              ? deepestPoint(figure)
                          : onCentroid                                ? figure.centroid()
                          : choice.seat == Choice::Middle || !onDatum ? figure.bounds().centre()
                                                                      : Vec2();
        const Vec2 target =
            choice.seat == Choice::Deepest && held.min.x < held.max.x ? held.centre() : old.centre();
        Contour placed = figure.moved(Motion::by(target - seat));
        const Vec2 slip = anchor.pointOf(old) - anchor.pointOf(placed);
        placed =
            placed.moved(Motion::by({anchor.sides.x != 0 ? slip.x : 0, anchor.sides.y != 0 ? slip.y : 0}));
        return isInside || isAround ? touching(placed, old, target, isInside) : placed;
    };
    return shape;
}

} // namespace tessera
