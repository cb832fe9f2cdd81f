#include "outputs/drawing.h"

#include "kernel/queries.h"
#include "outputs/hole_table.h"
#include "outputs/sheets.h"
#include "picture/orbit.h"
#include "project/materials.h"
#include "shapes/contour.h"
#include "support/numbers.h"

#include <QDate>

namespace tessera {
namespace {

// On the sheet, in millimetres. The views have the left, and the tables a column on the right.
constexpr Box2 border{{10, 10}, {410, 287}};
constexpr double columnWidth = 400.0 / 3;
constexpr double columnLeft = border.max.x - columnWidth;
constexpr double titleTop = 44;
constexpr double gap = 28;
constexpr double lettering = 3.2;
constexpr double lineHeight = 4.2;

constexpr size_t mostTagsInAView = 100;
constexpr int mostFacesForPictorial = 400;

/// Front, top and right, as third-angle projection lays them out.
const std::array<Plane, 3> viewPlanes{Plane::upright({0, -1, 0}), Plane::upright({0, 0, 1}),
                                      Plane::upright({1, 0, 0})};

/// The largest of 1, 2 and 5 times a power of ten that is no more than `most`.
double standardScale(double most) {
    const double decade = std::pow(10, std::floor(std::log10(most)));
    return decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
}

QString sideOf(Vec3 outward) {
    constexpr std::array names{"LEFT", "RIGHT", "FRONT", "BACK", "BOTTOM", "TOP"};
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(outward[axis]) > 1 - 1e-9)
            return QLatin1StringView(names[2 * axis + int(outward[axis] > 0)]);
    return u"SLANT"_s;
}

Box2 around(Vec2 centre, Vec2 size) {
    return {centre - size * 0.5, centre + size * 0.5};
}

class Drafter {
public:
    Drafter(const Project& project, const Solid& solid, QString title, Units units)
        : m_project(project), m_solid(solid), m_title(std::move(title)), m_units(units),
          m_holes(holeTableOf(project.part(), solid, units)) {
        const Vec3 size = solid.size();
        m_scale = standardScale(std::min((columnLeft - border.min.x - 2.2 * gap) / (size.x + size.y),
                                         (border.size().y - 2.2 * gap) / (size.z + size.y)));
    }

    Sheets draft(const std::vector<Projection>& views) {
        startSheet();
        const Vec3 size = m_solid.size() * m_scale;
        const Vec2 corner = Vec2{border.min.x + columnLeft - size.x - size.y - gap + 10,
                                 border.min.y + border.max.y - size.z - size.y - gap + 10} *
                            0.5;
        drawView(views[0], 0, corner);
        drawView(views[1], 1, corner + Vec2{0, size.z + gap});
        drawView(views[2], 2, corner + Vec2{size.x + gap, 0});
        dimension(corner, {1, 0}, m_solid.size().x);
        dimension(corner, {0, 1}, m_solid.size().z);
        dimension(corner + Vec2{0, size.z + gap}, {0, 1}, m_solid.size().y);

        listNotes();
        listHoles();
        if (views.size() > 3 && m_sheets.pageCount() == 1 && m_top - titleTop > 2 * gap)
            drawPictorial(views[3], {{columnLeft + 10, titleTop + 10}, {border.max.x - 10, m_top - 10}});
        return m_sheets;
    }

private:
    void startSheet() {
        const Material* material = materialWith(m_project.material);
        const QString scale =
            m_scale >= 1 ? u"%1:1"_s.arg(shortNumber(m_scale)) : u"1:%1"_s.arg(shortNumber(1 / m_scale));
        const double grams = material ? material->gramsOf(m_solid.volume) : 0;
        const auto cell = [&](int row, int first, int columns, const QString& label, const QString& value) {
            const double width = columnWidth / 4;
            const Box2 box{{columnLeft + first * width, border.min.y + 10 * row},
                           {columnLeft + (first + columns) * width,
                            row == 2 ? titleTop : border.min.y + 10 * (row + 1)}};
            m_sheets.frame(box);
            m_sheets.write(label, {{box.min.x + 1.5, box.max.y - 3.6}, box.max - Vec2{0, 0.4}}, 2,
                           Qt::AlignLeft);
            m_sheets.write(value, {box.min + Vec2{1.5, 0.3}, box.max - Vec2{1.5, 3}},
                           row == 2 ? 6 : lettering, Qt::AlignLeft);
        };
        m_sheets.frame(border, Sheets::Outline);
        m_sheets.frame({{columnLeft, border.min.y}, {border.max.x, titleTop}}, Sheets::Outline);
        cell(2, 0, 4, u"TITLE"_s, m_title);
        cell(1, 0, 2, u"MATERIAL"_s, material ? QString::fromLatin1(material->name) : QString());
        cell(1, 2, 1, u"MASS"_s,
             material ? u"%1 g"_s.arg(shortNumber(QString::number(grams, 'g', 3).toDouble())) : QString());
        cell(1, 3, 1, u"DATE"_s, QDate::currentDate().toString(Qt::ISODate));
        cell(0, 0, 1, u"SCALE"_s, scale);
        cell(0, 1, 1, u"UNITS"_s, m_units.isInch ? u"inches"_s : u"mm"_s);
        cell(0, 2, 1, u"PROJECTION"_s, u"Third angle"_s);
        cell(0, 3, 1, u"SHEET"_s, u"%1, A3"_s.arg(m_sheets.pageCount()));
    }

    void drawLines(std::vector<Side> sides, const Motion& placing, Sheets::Pen pen) {
        for (Side& side : sides)
            side = {placing(side.from), placing(side.to), side.sweep};
        m_sheets.draw(sides, pen);
    }

    void drawView(const Projection& view, size_t index, Vec2 corner) {
        const Plane& plane = viewPlanes[index];
        const Motion placing =
            Motion::by(-plane.toSketch(m_solid.min)).then(Motion::scaling(m_scale)).then(Motion::by(corner));
        drawLines(view.hidden, placing, Sheets::Hidden);
        drawLines(view.tangent, placing, Sheets::Thin);
        drawLines(view.visible, placing, Sheets::Outline);
        const Vec2 far = placing(plane.toSketch(m_solid.max));
        const QLatin1StringView name(std::array{"FRONT (X, Z)", "TOP (X, Y)", "RIGHT (Y, Z)"}[index]);
        m_sheets.write(name, around({(corner.x + far.x) / 2, corner.y - (index == 1 ? 8 : 17)}, {40, 6}),
                       lettering);
        if (!m_holes.rows.empty()) {
            m_sheets.draw(Contour::circle(corner, 1.2).sides, Sheets::Thin);
            m_sheets.write(u"0"_s, around(corner - Vec2{3, 3}, {4, 4}), 2.5);
        }
        tagHoles(plane, placing);
    }

    void tagHoles(const Plane& plane, const Motion& placing) {
        // Holes behind one another share a label.
        std::map<std::pair<long, long>, std::vector<const HoleRow*>> places;
        for (const HoleRow& hole : m_holes.rows) {
            const Vec2 centre = placing(plane.toSketch(hole.mouth));
            if (&plane == &*std::ranges::max_element(viewPlanes, {}, [&](const Plane& each) {
                    return std::abs(hole.outward.dot(each.normal));
                }))
                places[{std::lround(centre.x), std::lround(centre.y)}].push_back(&hole);
        }
        for (const auto& [place, holes] : places) {
            const Vec2 centre = placing(plane.toSketch(holes.front()->mouth));
            const double radius = holes.back()->radius * m_scale;
            const double arm = radius + std::min(radius, 2.0);
            m_sheets.draw({{centre - Vec2{arm, 0}, centre + Vec2{arm, 0}},
                           {centre - Vec2{0, arm}, centre + Vec2{0, arm}}},
                          Sheets::Centre);
            QStringList tags;
            for (const HoleRow* hole : holes)
                tags << hole->tag;
            const Vec2 label = centre + polar(radius + 0.8, 45);
            if (places.size() <= mostTagsInAView)
                m_sheets.write(tags.join(u", "_s), {label, label + Vec2{24, 3.6}}, 2.6, Qt::AlignLeft);
        }
    }

    /// Below a view's corner for a size along X, and left of it for one along Y.
    void dimension(Vec2 corner, Vec2 along, double length) {
        constexpr double offset = 10;
        const Vec2 out = along.x > 0 ? Vec2{0, -1} : Vec2{-1, 0};
        const Vec2 from = corner + out * offset;
        const Vec2 to = from + along * (length * m_scale);
        const double inward = length * m_scale > 9 ? 1 : -1; // Arrows that have no room stand outside.
        const double overhang = inward > 0 ? 0 : 6;
        m_sheets.draw({{from - along * overhang, to + along * overhang}}, Sheets::Thin);
        for (const auto& [tip, back] : {std::pair(from, along * (3 * inward)), {to, along * (-3 * inward)}}) {
            m_sheets.draw({{tip - out * (offset - 1.5), tip + out * 2}}, Sheets::Thin);
            m_sheets.draw(Contour::polygon({tip, tip + back + out * 0.5, tip + back - out * 0.5}).sides,
                          Sheets::Solid);
        }
        const Vec2 middle = (from + to) * 0.5 + along.left() * (inward > 0 ? 2.6 : 4.6);
        m_sheets.write(drawnLength(length, m_units), around(middle, {30, 5}), 3.6, Qt::AlignHCenter,
                       along.y > 0);
    }

    void drawPictorial(const Projection& view, const Box2& room) {
        Box2 box;
        for (const Side& side : view.visible)
            for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
                box.add(side.at(share));
        const double scale = std::min({room.size().x / box.size().x, room.size().y / box.size().y, m_scale});
        const Motion placing =
            Motion::by(-box.centre()).then(Motion::scaling(scale)).then(Motion::by(room.centre()));
        drawLines(view.tangent, placing, Sheets::Thin);
        drawLines(view.visible, placing, Sheets::Outline);
    }

    /// Makes room for a row, in the next column or on the next sheet if need be. True if it had to move.
    bool makeRoom(double height) {
        if (m_top - height >= (m_left + 1 > columnLeft ? titleTop : border.min.y))
            return false;
        m_top = border.max.y;
        m_left += columnWidth;
        if (m_left > columnLeft + 1) {
            m_left = border.min.x;
            m_sheets.turnPage();
            startSheet();
        }
        return true;
    }

    static double heightOf(const QString& text, double width) {
        return 1 + lineHeight * std::min(12.0, std::ceil(double(text.size()) * 1.55 / width));
    }

    void listNotes() {
        QStringList notes{u"Take the sizes that are not given here from the model."_s};
        if (!m_holes.rows.empty())
            notes << u"Holes are placed by the centres of their mouths, from the corner marked 0."_s;
        notes << m_holes.notes;
        for (const Step& step = m_project.now(); const Remark& note : step.draft.notes)
            if (const QString words = note.span.in(step.specification).simplified(); !words.isEmpty())
                notes << words;
        for (const Remark& remark : m_project.now().draft.unmet)
            notes << u"CHECK AGAINST THE SPECIFICATION: "_s + remark.text;
        notes.removeDuplicates();
        m_top -= 2;
        for (int number = 0; const QString& note : notes) {
            const double height = heightOf(note, columnWidth - 10);
            makeRoom(height);
            m_sheets.write(u"%1.  %2"_s.arg(QString::number(++number), note),
                           {{m_left + 1.5, m_top - height}, {m_left + columnWidth - 1.5, m_top}}, 2.8,
                           Qt::AlignLeft);
            m_top -= height;
        }
        m_top -= 3;
    }

    void listHoles() {
        constexpr std::array<double, 7> edges{0, 12, 27, 42, 57, 73, columnWidth};
        const auto row = [&](const QStringList& cells, double height) {
            for (size_t i = 0; i + 1 < edges.size(); ++i) {
                const Box2 box{{m_left + edges[i], m_top - height}, {m_left + edges[i + 1], m_top}};
                m_sheets.frame(box);
                m_sheets.write(cells[qsizetype(i)], {box.min + Vec2{1, 0}, box.max - Vec2{1, 0}}, 2.8,
                               i > 0 && i < 4 ? Qt::AlignRight : Qt::AlignLeft);
            }
            m_top -= height;
        };
        for (const HoleRow& hole : m_holes.rows) {
            const double height = heightOf(hole.size, columnWidth - edges[5] - 2);
            const bool isFirst = &hole == &m_holes.rows.front();
            if (makeRoom(height + (isFirst ? 6 : 0)) || isFirst)
                row({u"HOLE"_s, u"X"_s, u"Y"_s, u"Z"_s, u"FROM"_s, u"SIZE"_s}, 6);
            const Vec3 at = hole.mouth - m_solid.min;
            row({hole.tag, drawnLength(at.x, m_units), drawnLength(at.y, m_units), drawnLength(at.z, m_units),
                 sideOf(hole.outward), hole.size},
                height);
        }
    }

    const Project& m_project;
    const Solid& m_solid;
    QString m_title;
    Units m_units;
    HoleTable m_holes;
    double m_scale = 1;
    Sheets m_sheets;
    double m_left = columnLeft; ///< Where the next row goes.
    double m_top = border.max.y;
};

} // namespace

QByteArray pdfDrawing(Kernel& kernel, const Project& project, const Solid& solid, const QString& title,
                      Units units, const std::stop_token& stop) {
    std::vector<Plane> planes(viewPlanes.begin(), viewPlanes.end());
    if (solid.faces <= mostFacesForPictorial)
        planes.push_back({{}, Orbit().right(), Orbit().towardEye()});
    return Drafter(project, solid, title, units)
        .draft(projectionsOf(kernel, project.part(), planes, stop))
        .pdf(title, stop);
}

} // namespace tessera
