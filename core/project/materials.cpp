#include "project/materials.h"

#include "support/error.h"

namespace tessera {

const std::vector<Material>& materials() {
    static const std::vector<Material> all{{u"aluminium"_s, QT_TR_NOOP("Aluminium"), 2.70},
                                           {u"steel"_s, QT_TR_NOOP("Steel"), 7.85},
                                           {u"stainless"_s, QT_TR_NOOP("Stainless steel"), 8.00},
                                           {u"cast-iron"_s, QT_TR_NOOP("Cast iron"), 7.20},
                                           {u"brass"_s, QT_TR_NOOP("Brass"), 8.50},
                                           {u"bronze"_s, QT_TR_NOOP("Bronze"), 8.80},
                                           {u"copper"_s, QT_TR_NOOP("Copper"), 8.94},
                                           {u"titanium"_s, QT_TR_NOOP("Titanium"), 4.43},
                                           {u"abs"_s, "ABS", 1.04},
                                           {u"pla"_s, "PLA", 1.24},
                                           {u"petg"_s, "PETG", 1.27},
                                           {u"nylon"_s, QT_TR_NOOP("Nylon"), 1.14},
                                           {u"acetal"_s, QT_TR_NOOP("Acetal"), 1.41},
                                           {u"acrylic"_s, QT_TR_NOOP("Acrylic"), 1.18},
                                           {u"polycarbonate"_s, QT_TR_NOOP("Polycarbonate"), 1.20},
                                           {u"plywood"_s, QT_TR_NOOP("Plywood"), 0.68}};
    return all;
}

const Material* materialWith(const QString& id) {
    const auto found = std::ranges::find(materials(), id, &Material::id);
    return found == materials().end() ? nullptr : &*found;
}

} // namespace tessera
