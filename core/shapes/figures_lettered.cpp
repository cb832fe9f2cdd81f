#include "shapes/figures.h"

namespace tessera::figures {
namespace {

/// The corners in a box from the origin to (w, h), with upright strokes `a` thick and level ones `b`.
std::vector<Vec2> cornersOf(char name, double w, double h, double a, double b) {
    const double left = (w - a) / 2;
    const double right = (w + a) / 2;
    const double low = (h - b) / 2;
    const double high = (h + b) / 2;
    const double slant = a * std::hypot(w, h) / h;
    switch (name) {
    case 'L':
        return {{0, 0}, {w, 0}, {w, b}, {a, b}, {a, h}, {0, h}};
    case 'T':
        return {{left, 0}, {right, 0}, {right, h - b}, {w, h - b}, {w, h}, {0, h}, {0, h - b}, {left, h - b}};
    case 'U':
        return {{0, 0}, {w, 0}, {w, h}, {w - a, h}, {w - a, b}, {a, b}, {a, h}, {0, h}};
    case 'C':
        return {{0, 0}, {w, 0}, {w, b}, {a, b}, {a, h - b}, {w, h - b}, {w, h}, {0, h}};
    case 'H':
        return {{0, 0}, {a, 0},     {a, low},      {w - a, low}, {w - a, 0}, {w, 0},
                {w, h}, {w - a, h}, {w - a, high}, {a, high},    {a, h},     {0, h}};
    case 'I':
        return {{0, 0}, {w, 0}, {w, b},     {right, b},    {right, h - b}, {w, h - b},
                {w, h}, {0, h}, {0, h - b}, {left, h - b}, {left, b},      {0, b}};
    case 'E':
        return {{0, 0},    {w, 0},    {w, b},     {a, b},     {a, low}, {w, low},
                {w, high}, {a, high}, {a, h - b}, {w, h - b}, {w, h},   {0, h}};
    case 'F':
        return {{0, 0},    {a, 0},     {a, low},   {w, low}, {w, high},
                {a, high}, {a, h - b}, {w, h - b}, {w, h},   {0, h}};
    case 'Z':
        return {{left, 0}, {w, 0}, {w, b}, {right, b}, {right, h}, {0, h}, {0, h - b}, {left, h - b}};
    case 'S':
        return {{0, 0}, {w, 0}, {w, high}, {a, high},    {a, h - b}, {w, h - b},
                {w, h}, {0, h}, {0, low},  {w - a, low}, {w - a, b}, {0, b}};
    case 'J':
        return {{0, 0}, {w, 0}, {w, h}, {w - a, h}, {w - a, b}, {a, b}, {a, h / 2}, {0, h / 2}};
    case 'N': {
        const double drop = h * slant / w;
        return {{0, 0}, {a, 0},     {a, h - drop}, {w - a, 0}, {w, 0},
                {w, h}, {w - a, h}, {w - a, drop}, {a, h},     {0, h}};
    }
    case 'M':
        return {{0, 0},     {a, 0}, {a, h - 1.6 * b}, {w / 2, h / 2 - b}, {w - a, h - 1.6 * b},
                {w - a, 0}, {w, 0}, {w, h},           {w - a, h},         {w / 2, h / 2 + 0.6 * b},
                {a, h},     {0, h}};
    case 'Y':
        return {{left, 0},  {right, 0},     {right, h / 2},
                {w, h},     {w - slant, h}, {w / 2, h - (w / 2 - slant) * h / (w - a)},
                {slant, h}, {0, h},         {left, h / 2}};
    default:
        return {{left, 0},  {right, 0}, {right, low}, {w, low},  {w, high}, {right, high},
                {right, h}, {left, h},  {left, high}, {0, high}, {0, low},  {left, low}};
    }
}

/// What people call the upright and the level strokes of each letter, and the lengths that they give.
std::vector<Figure::Size> strokesOf(char name, double w, double h, double a, double b) {
    switch (name) {
    case 'L':
        return {{"stem/post/left/long thickness/width|arm/leg/stroke y thickness/width", a},
                {"bar/base/down/short thickness/height/width|arm/leg/stroke x thickness/height/width", b},
                {"stem/post/long/arm/leg length/height? overall?|arm/leg y length?", h, upright},
                {"bar/base/down/short/arm/leg length? overall?|arm/leg x length?", w, level}};
    case 'T':
        return {
            {"stem/post/leg y? thickness/width|stem/post/leg second", a},
            {"bar/head/up/flange/arm x? thickness/height/depth|bar/head/up/flange second", b},
            {"bar/head/up/flange x? width/length?|bar/head/up/flange first", w},
            {"stem/post/leg down? length/height|stem/post/leg first|stem/post/leg up/down/outward", h - b}};
    case 'U':
    case 'J':
        return {{"arm/leg/post/wall y? thickness/width", a},
                {"base/down/bar/stem x? thickness/height", b},
                {"gap/open/slot/inner width/first?", w - 2 * a},
                {"gap/open/slot/inner? depth up? centre?|gap/inner second/height", h - b}};
    case 'H':
        return {{"arm/leg/post/stem/flange/y thickness/width", a},
                {"bar/cross/x/centre thickness/height/width", b},
                {"gap/inner width?", w - 2 * a}};
    case '+':
        return {{"arm/leg/bar/stroke y thickness/width/second", a},
                {"arm/leg/bar/stroke x thickness/width/height/second", b},
                {"bar/stroke x first/length?", w},
                {"bar/stroke y first/length?", h},
                {"tips/across length/width?|bare|bar/stroke length?|bar first", w, level},
                {"tips/across length/height?|bar/stroke length?", h, upright},
                {"arm/leg/tip? length/outward? centre", w / 2},
                {"arm/leg outward length?", (w - a) / 2}};
    default:
        return {{"stem/post/left/y/centre thickness/width?", a},
                {"arm/leg/bar/flange/x/up/down thickness/height/second", b},
                {"stem/post y? height/length", h},
                {"arm/bar/flange/up/down width/length/first", name == 'Z' ? (w + a) / 2 : w}};
    }
}

} // namespace

Figure letter(char name, const Values& values) {
    const auto [w, h, a, b] = std::tuple(values[0], values[1], values[2], values.back());
    const std::string_view twoPosts = "UHJNMS";
    const double bars = std::string_view("EFS").find(name) != std::string_view::npos ? 3
                        : name == 'C' || name == 'I' || name == 'J'                  ? 2
                                                                                     : 1;
    if (a * (twoPosts.find(name) != std::string_view::npos ? 2 : 1) >= w || b * bars >= h)
        return {};
    Figure figure{Contour::polygon(cornersOf(name, w, h, a, b)), strokesOf(name, w, h, a, b)};
    if (values.size() == 3)
        figure.sizes.push_back({"arm/leg/stroke/wall/base/down/up/bar/stem/post/flange? thickness|"
                                "arm/leg/stroke/wall width base/down?|stroke/wall",
                                a});
    if (name == '+' && values.size() == 3)
        figure.sizes.push_back({"bar width|bar second|breadth", a});
    switch (name) {
    case 'L':
        figure.marks = {{"corner", Vec2{-1, -1}.unit()},
                        {"square", Vec2{-1, -1}.unit()},
                        {"open", Vec2{1, 1}.unit()},
                        {"base", level},
                        {"stem", -level}};
        break;
    case 'T':
        figure.marks = {{"stem", -upright}, {"tip", -upright}, {"bar", upright}, {"head", upright}};
        break;
    case 'U':
        figure.marks = {{"open", upright}, {"tip", upright}, {"arm", upright}, {"flat", -upright}};
        break;
    case '+':
        figure.marks = {{"arm", level}, {"arm", upright}, {"axis", level}, {"axis", upright}};
        break;
    default:
        figure.marks = {{"open", level}, {"tip", level}, {"arm", level}, {"stem", -level}};
    }
    return boxed(figure);
}

} // namespace tessera::figures
