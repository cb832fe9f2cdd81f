#include "fuzz/parsers.h"

#include "chat/reply_stream.h"
#include "formats/cadquery_writer.h"
#include "formats/ccs_coding.h"
#include "formats/flexcad.h"
#include "instruction/instruction.h"
#include "project/storage.h"
#include "reader/follow_up.h"
#include "reader/reader.h"

#include <QTemporaryFile>

namespace tessera::testing {
namespace {

void parseInstruction(const QString& text) {
    const Contour round = Contour::circle({-25, 0}, 10);
    const Contour square = Contour::box({13, -6}, {37, 6});
    const bool isRound = text.size() % 2 == 0;
    follow(text, {.loop = isRound ? round : square,
                  .neighbours = {{Contour::box({-60, -40}, {60, 40}), u"the outline"_s, Relation::Inside},
                                 {isRound ? square : round, u"the other hole"_s}},
                  .depth = 10});
}

/// The first byte chooses the protocol, and how the others are split.
void parseReply(QByteArrayView bytes) {
    const int choice = bytes.empty() ? 0 : static_cast<std::uint8_t>(bytes.front());
    ReplyStream stream(Protocol(choice % 3));
    for (qsizetype at = 1; at < bytes.size(); at += choice + 1)
        stream.feed(bytes.mid(at, choice + 1));
    stream.finish();
}

void parseProject(const QByteArray& bytes) {
    QTemporaryFile file(QDir::temp().filePath(u"XXXXXX.tessera"_s));
    if (!file.open() || file.write(bytes) < 0 || !file.flush())
        qFatal("No temporary file could be written.");
    for (const auto& step : readProject(file.fileName()).steps)
        if (!step->draft.part.features.empty() && hasProgram(step->draft.part))
            writeCadQuery(step->draft.part);
}

} // namespace

void parse(const QString& parser, const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    if (parser == u"specification") {
        readSpecification(text);
        readFollowUp(text);
    } else if (parser == u"instruction") {
        parseInstruction(text);
    } else if (parser == u"ccs") {
        decodeCcs(readCcs(text));
    } else if (parser == u"flexcad") {
        writeFlexCad(readFlexCad(text));
    } else if (parser == u"reply") {
        parseReply(bytes);
    } else if (parser == u"project") {
        parseProject(bytes);
    } else {
        qFatal("There is no parser %s.", qPrintable(parser));
    }
}

} // namespace tessera::testing

/// libFuzzer's entry. TESSERA_PARSER names the parser.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    static const QString parser = qEnvironmentVariable("TESSERA_PARSER");
    try {
        tessera::testing::parse(parser, QByteArray(data, qsizetype(size)));
    } catch (const tessera::Error&) {
        return 0;
    }
    return 0;
}
