#include "generate/model_engine.h"

#include "chat/client.h"
#include "chat/model_server.h"
#include "support/files.h"
#include "support/locations.h"

#include <QFile>

namespace tessera {
namespace {

/// Exemplars give way until this much is free for the reply, or a quarter of a small context.
constexpr int wantedReplyTokens = 4096;
constexpr int leastReplyTokens = 128;
constexpr int mostReplyTokens = 16384; // Reasoning counts too.
constexpr qsizetype textsPerRequest = 64;

Json embeddingsOf(const Provider& provider, const QStringList& texts) {
    const QString path =
        cachePath(u"embeddings/"_s + digestOf(dumpJson({provider.endpoint, provider.model, texts})));
    Json vectors = QFile::exists(path) ? tryParseJson(readFile(path)) : Json();
    if (std::ssize(vectors) != texts.size()) {
        vectors = clientFor(provider).embed(texts);
        writeCache(path, dumpJson(vectors));
    }
    return vectors;
}

QString completeWithin(ChatClient& client, const Prompt& prompt, int room, const std::stop_token& stop,
                       const std::function<void(const QString&)>& progress) {
    if (room < leastReplyTokens)
        throw ContextOverflow(tr("The specification does not fit the model's context of %1 tokens.")
                                  .arg(client.contextTokens(stop)));
    return client.complete(prompt,
                           std::min(room, client.knowsContext() ? mostReplyTokens : wantedReplyTokens * 2),
                           stop, progress);
}

} // namespace

QString askModel(const Provider& provider, const Prompt& prompt, const std::stop_token& stop,
                 const std::function<void(const QString&)>& progress) {
    ChatClient client = clientFor(provider, stop);
    const int context = client.contextTokens(stop);
    return completeWithin(client, prompt, context - client.countTokens(prompt, stop), stop, progress);
}

QString askModel(const Provider& provider, const QString& specification, std::vector<Demonstration>& shown,
                 const std::stop_token& stop, const std::function<void(const QString&)>& progress) {
    ChatClient client = clientFor(provider, stop);
    const int context = client.contextTokens(stop);
    for (;; shown.pop_back()) {
        const Prompt prompt = dstPrompt(specification, shown);
        const int room = context - client.countTokens(prompt, stop);
        if (!shown.empty() && room < std::min(wantedReplyTokens, context / 4))
            continue;
        try {
            return completeWithin(client, prompt, room, stop, progress);
        } catch (const ContextOverflow&) {
            if (shown.empty())
                throw;
        }
    }
}

Embedder embedderFor(Provider provider, const std::optional<Provider>& chat) {
    provider.takesGeneralKey =
        !chat || chat->endpoint.isEmpty() || isModelFile(*chat) || chat->origin() == provider.origin();
    return [provider](const QStringList& texts) {
        std::vector<std::vector<float>> vectors;
        for (qsizetype first = 0; first < texts.size(); first += textsPerRequest)
            for (const Json& vector : embeddingsOf(provider, texts.mid(first, textsPerRequest)))
                vectors.push_back(vector.get<std::vector<float>>());
        return vectors;
    };
}

Draft draftWithModel(const Request& request, const std::stop_token& stop,
                     const std::optional<Revision>& revision) {
    if (!request.provider)
        throw noModelError();
    const auto selectFrom = [&](const Library& library) {
        SelectOptions options = request.exemplars;
        options.stop = stop;
        return library.select(request.specification, options).exemplars;
    };
    std::vector<Demonstration> shown = demonstrationsOf(
        request.openLibrary ? selectFrom(*request.openLibrary) : selectFrom(Library(request.library)));
    const size_t selected = shown.size();
    const QString task =
        revision ? readText(u":/prompts/revision.txt"_s)
                       .arg(request.specification.trimmed(), revision->code.trimmed(), revision->demands)
                 : request.specification;
    const QString reply = askModel(*request.provider, task, shown, stop, request.progress);

    Draft draft;
    draft.part = partOf(u"Model's script"_s, Script{extractCode(reply)});
    for (const Demonstration& demonstration : shown)
        draft.exemplars << demonstration.id;

    if (shown.size() < selected)
        draft.notes.push_back(
            {tr("%1 of %2 exemplars fit the model's context.").arg(shown.size()).arg(selected)});
    return draft;
}

} // namespace tessera
