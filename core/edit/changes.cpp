#include "edit/changes.h"

#include "shapes/caption.h"
#include "shapes/prisms.h"
#include "support/overloaded.h"

namespace tessera {
namespace {

QString nameFor(const Prism& prism) {
    if (prism.hollow && Contour::of(prism.loop).isCircle())
        return u"Hole"_s;
    return !prism.hollow ? u"Boss"_s : prism.through ? u"Cut-out"_s : u"Pocket"_s;
}

bool hasRecess(const Prism& prism) {
    return prism.counterbore || prism.countersink;
}

std::vector<Sketch*> sketchesOf(Operation& operation) {
    std::vector<Sketch*> sketches;
    std::visit(
        [&](auto& step) {
            if constexpr (requires { step.sketch; })
                sketches.push_back(&step.sketch);
            if constexpr (requires { step.sections; })
                for (Sketch& section : step.sections)
                    sketches.push_back(&section);
        },
        operation);
    return sketches;
}

/// Edits a part that has sketches.
class Editor {
public:
    explicit Editor(const Subject& subject) : m_subject(subject), m_part(subject.part) {}

    Part apply(std::vector<Change> changes) {
        for (const Change& change : changes)
            if (!change.loop.isEmpty())
                m_sources[change.loop] = siteWithId(m_subject.sites, change.loop).source;
        for (const Change& change : changes)
            if (!change.loop.isEmpty())
                unrollPatternsOf(m_sources[change.loop].feature);
        if (resizeWholeHole(changes))
            changes.clear();
        for (const Change& change : changes) {
            if (change.loop.isEmpty())
                addFeature(*change.after, m_part.features.back().id, {});
            else if (m_sources[change.loop].loop == 0)
                changePlace(change);
            else
                changeLoop(change);
        }
        std::erase_if(m_part.features, [](Feature& feature) {
            const auto* hole = std::get_if<Hole>(&feature.operation);
            return hole ? drilledPlaces(*hole).empty()
                        : std::ranges::any_of(sketchesOf(feature.operation),
                                              [](const Sketch* sketch) { return sketch->faces.empty(); });
        });
        return withoutIdleParameters(m_part, m_frozen);
    }

private:
    /// A pattern's copies become features of their own, so that one can change while the others stay.
    void unrollPatternsOf(Id feature) {
        for (const Feature& listed : std::vector(m_part.features)) {
            const auto* pattern = std::get_if<Pattern>(&listed.operation);
            if (!pattern || (listed.id != feature && pattern->source != feature))
                continue;
            const auto* source = std::get_if<Extrude>(&m_part.find(pattern->source)->operation);
            if (!source)
                throw Error(tr("A pattern repeats this loop's feature, and its copies would change too."));
            const Extrude original = *source;
            for (int place = 1; place < std::ssize(placesOf(pattern->layout)); ++place) {
                const Id copy = m_part.insertAfter(listed.id, listed.name, copyOf(original, *pattern, place));
                const Sketch& sketch = std::get<Extrude>(m_part.find(copy)->operation).sketch;
                for (const Site& site : m_subject.sites) {
                    for (size_t f = 0; f < sketch.faces.size() && site.source.feature == listed.id &&
                                       site.source.place == place;
                         ++f) {
                        const std::vector<Loop>& loops = original.sketch.faces[f].loops;
                        if (const auto at = std::ranges::find(loops, site.source.loop, &Loop::id);
                            at != loops.end()) {
                            m_sources[site.id] = {copy, sketch.faces[f].loops[at - loops.begin()].id, 0,
                                                  sketch.plane};
                            m_part.loopIds[keyOf(m_sources[site.id])] = site.id;
                        }
                    }
                }
            }
            std::erase_if(m_part.features, [&](const Feature& other) { return other.id == listed.id; });
        }
    }

    /// Through its parameter if it is one, so that what depends on it follows.
    void setDimension(const std::function<Dim&()>& dimension, double value) {
        const QString name = dimension().text();
        if (std::ranges::find(m_part.parameters, name, &Parameter::name) != m_part.parameters.end())
            m_part = withParameter(m_part, name, value);
        else
            dimension() = value;
    }

    /// Where all places of a hole only change their diameter, it stays one feature.
    bool resizeWholeHole(const std::vector<Change>& changes) {
        if (changes.front().loop.isEmpty() || m_sources[changes.front().loop].loop != 0 ||
            !changes.front().after)
            return false;
        const Id id = m_sources[changes.front().loop].feature;
        const auto hole = [&]() -> Hole& { return std::get<Hole>(m_part.find(id)->operation); };
        const Prism& first = *changes.front().after;
        const double radius = Contour::of(first.loop).perimeter() / (2 * std::numbers::pi);
        const auto onlyResizes = [&](const Change& change) {
            const Site& site = siteWithId(m_subject.sites, change.loop);
            const bool keepsMouth = (change.after->through && !hasRecess(*change.after)) ||
                                    std::abs(hole().plane.heightOf(change.after->plane.origin.value())) <
                                        site.contour.tolerance();
            return site.source.feature == id && keepsMouth &&
                   change.after->plane.normal.dot(hole().plane.normal) > 0 &&
                   coincide(contourIn(*change.after, site.prism.plane),
                            Contour::circle(site.contour.centre(), radius), site.contour.tolerance());
        };
        if (changes.size() != drilledPlaces(hole()).size() || !std::ranges::all_of(changes, onlyResizes))
            return false;
        if (std::abs(hole().diameter.value() - 2 * radius) > 1e-9 * radius)
            hole().diameter = std::get<Circle>(first.loop.curves.front().shape).radius * 2;
        if (first.through || !hole().depth || hole().depth->value() != first.depth)
            hole().depth = first.through ? std::nullopt : std::optional<Dim>(first.depth);
        hole().counterbore = first.counterbore;
        hole().countersink = first.countersink;
        return true;
    }

    /// Makes the prism by features of its own, and gives its loop an earlier id.
    void addFeature(const Prism& prism, Id after, const QString& id) {
        const Contour contour = Contour::of(prism.loop);
        const bool isHole = prism.hollow && contour.isCircle();
        const bool isOpenEnded = prism.hollow && prism.through;
        Site::Source source;
        if (isHole || hasRecess(prism)) {
            // Under a loop of another shape, the hole only carries the recess.
            const Dim diameter = isHole ? std::get<Circle>(prism.loop.curves.front().shape).radius * 2
                                        : 1.8 * contour.distanceTo(contour.centre());
            source.feature =
                m_part.insertAfter(after, isHole ? u"Hole"_s : u"Recess"_s,
                                   Hole{prism.plane, Places{{Point::at(contour.centre())}}, diameter,
                                        isOpenEnded ? std::nullopt : std::optional<Dim>(prism.depth),
                                        prism.counterbore, prism.countersink});
            // A hole that leaves its pattern keeps its thread and its fit.
            if (const Feature& old = *m_part.find(after);
                isHole && !id.isEmpty() && std::holds_alternative<Hole>(old.operation))
                m_part.find(source.feature)->callouts = old.callouts;
        }
        if (!isHole) {
            const double depth = isOpenEnded ? prism.depth + m_subject.solid.size().length() : prism.depth;
            const Sketch sketch{prism.plane, {{{prism.loop}}}};
            source.feature = m_part.insertAfter(after, nameFor(prism),
                                                prism.hollow ? Extrude{sketch, 0, -depth, Combine::Cut}
                                                             : Extrude{sketch, -depth, 0});
            source.loop =
                std::get<Extrude>(m_part.find(source.feature)->operation).sketch.faces[0].loops[0].id;
        }
        if (!id.isEmpty())
            m_part.loopIds[keyOf(source)] = id;
    }

    void changePlace(const Change& change) {
        const Site::Source& source = m_sources[change.loop];
        Feature& feature = *m_part.find(source.feature);
        Hole& hole = std::get<Hole>(feature.operation);
        hole.skipped.push_back(source.place);
        const size_t left = drilledPlaces(hole).size();
        feature.name = left == 1 ? u"Hole"_s : u"%1 holes"_s.arg(left);
        if (change.after)
            addFeature(*change.after, source.feature, change.loop);
    }

    void changeLoop(const Change& change) {
        const Site& site = siteWithId(m_subject.sites, change.loop);
        const Site::Source source = m_sources[change.loop];
        const bool keepsDepth = change.after && change.after->through == site.prism.through &&
                                change.after->depth == site.prism.depth;
        for (Sketch* sketch : sketchesOf(m_part.find(source.feature)->operation)) {
            for (auto face = sketch->faces.begin(); face != sketch->faces.end(); ++face) {
                const auto loop = std::ranges::find(face->loops, source.loop, &Loop::id);
                if (loop == face->loops.end())
                    continue;
                const bool isOutline = loop == face->loops.begin();
                if (change.after && !coincide(Contour::of(*loop), contourIn(*change.after, sketch->plane),
                                              100 * site.contour.tolerance()))
                    redraw(*loop, contourIn(*change.after, sketch->plane), site.isOuter);
                if (keepsDepth && !hasRecess(*change.after))
                    return;
                if (change.after && isOutline && !hasRecess(*change.after))
                    return setDepth(source, size_t(face - sketch->faces.begin()), site, *change.after);
                if (isOutline)
                    sketch->faces.erase(face);
                else
                    face->loops.erase(loop);
                if (change.after)
                    addFeature(*change.after, source.feature, change.loop);
                return;
            }
        }
    }

    void redraw(Loop& loop, const Contour& contour, bool isOuter) {
        // Holes are placed from an outline's parameters, and must not go on following them once it does not.
        if (isOuter)
            m_frozen.curves.insert(m_frozen.curves.end(), loop.curves.begin(), loop.curves.end());
        loop.curves = contour.toLoop().curves;
        for (Curve& curve : loop.curves)
            curve.id = ++m_part.lastId;
    }

    void setDepth(const Site::Source& source, size_t face, const Site& site, const Prism& after) {
        Id id = source.feature;
        const auto extrude = [&]() -> Extrude& { return std::get<Extrude>(m_part.find(id)->operation); };
        if (extrude().sketch.faces.size() > 1) {
            Extrude alone = extrude();
            alone.sketch.faces = {alone.sketch.faces[face]};
            extrude().sketch.faces.erase(extrude().sketch.faces.begin() + qsizetype(face));
            id = m_part.insertAfter(id, nameFor(after), alone);
            extrude().sketch = alone.sketch; // Its loops keep their ids.
        }
        const Plane plane = extrude().sketch.plane;
        const auto endOf = [&](const Prism& prism, double depth) {
            return plane.heightOf(prism.plane.raised(prism.hollow ? -depth : 0).origin.value());
        };
        const double outward = after.plane.normal.dot(plane.normal) * (after.hollow ? -1 : 1);
        const bool movesTo = (extrude().to.value() - extrude().from.value()) * outward > 0;
        const double reach =
            after.hollow && after.through ? site.prism.depth + m_subject.solid.size().length() : after.depth;
        setDimension([&]() -> Dim& { return movesTo ? extrude().to : extrude().from; }, endOf(after, reach));
    }

    const Subject& m_subject;
    Part m_part;
    std::map<QString, Site::Source> m_sources;
    Loop m_frozen;
};

} // namespace

Part changed(const Subject& subject, const std::vector<Change>& changes) {
    if (!subject.part.isOpaque())
        return Editor(subject).apply(changes);
    Reshape reshape;
    QStringList ids;
    for (const Change& change : changes) {
        reshape.changes.push_back({change.loop.isEmpty()
                                       ? std::nullopt
                                       : std::optional(siteWithId(subject.sites, change.loop).prism),
                                   change.after});
        ids << change.loop;
    }
    Part part = subject.part;
    part.add(ids.front().isEmpty() ? nameFor(*changes.front().after)
             : ids.size() == 1     ? u"Edit of %1"_s.arg(ids.front())
                                   : u"Edit of %1 loops"_s.arg(ids.size()),
             reshape);
    return part;
}

} // namespace tessera
