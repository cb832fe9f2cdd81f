#include "outputs/sheets.h"

#include "kernel/protocol.h"
#include "shapes/contour.h"
#include "support/child_process.h"
#include "support/locations.h"

namespace tessera {

void Sheets::turnPage() {
    m_pages.push_back(Json::array());
}

void Sheets::draw(const std::vector<Side>& sides, Pen pen) {
    m_pages.back().push_back({{"sides", pack(sides)}, {"pen", pen}});
}

void Sheets::frame(const Box2& box, Pen pen) {
    draw(Contour::box(box.min, box.max).sides, pen);
}

void Sheets::write(const QString& text, const Box2& box, double height, Qt::Alignment alignment,
                   bool isTurned) {
    m_pages.back().push_back({{"text", text},
                              {"box", {box.centre().x, box.centre().y, box.size().x, box.size().y}},
                              {"height", height},
                              {"alignment", alignment.toInt()},
                              {"turned", isTurned}});
}

QByteArray Sheets::pdf(const QString& title, const std::stop_token& stop) const {
    using namespace std::chrono_literals;
    QStringList environment{u"QT_QPA_PLATFORM=offscreen"_s, u"LC_ALL=C.UTF-8"_s};
    for (const char* name :
         {"HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"}) // For the user's fonts and their cache.
        if (qEnvironmentVariableIsSet(name))
            environment << QLatin1StringView(name) + u'=' + qEnvironmentVariable(name);
    for (int tries = 0; tries < 2; ++tries) {
        const ChildProcess setter(programPath(u"tessera-pdf"_s), {}, environment);
        setter.channel().send(encode({{"title", title}, {"pages", m_pages}}));
        while (!setter.channel().waitForMessage(20ms))
            throwIfStopped(stop);
        if (const std::optional<QByteArray> bytes = setter.channel().receive())
            return *bytes;
    }
    throw Error(tr("The drawing could not be set as PDF."));
}

} // namespace tessera
