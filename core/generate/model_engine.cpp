#include "chat/client.h"
#include "chat/keys.h"
#include "generate/engine.h"
#include "generate/prompt.h"

namespace tessera {
namespace {

/// Exemplars give way until this much is free for the reply, or a quarter of a small context.
constexpr int wantedReplyTokens = 4096;
constexpr int leastReplyTokens = 128;
constexpr int mostReplyTokens = 16384; // Reasoning counts too.

} // namespace

Draft draftWithModel(const Request& request, const std::stop_token& stop) {
    if (!request.provider)
        throw Error(tr("No model is set up. Choose one in the window's model settings, or give --endpoint "
                       "and --model."));
    std::vector<Demonstration> shown =
        demonstrationsOf(Library(request.library).select(request.specification, request.exemplars).exemplars);
    const size_t selected = shown.size();
    ChatClient client(*request.provider, findKey(*request.provider, stop));
    const int context = client.contextTokens(stop);

    QString reply;
    for (;; shown.pop_back()) {
        const Prompt prompt = dstPrompt(request.specification, shown);
        const int room = context - client.countTokens(prompt, stop);
        if (!shown.empty() && room < std::min(wantedReplyTokens, context / 4))
            continue;
        if (room < leastReplyTokens)
            throw Error(tr("The specification does not fit the model's context of %1 tokens.").arg(context));
        try {
            reply = client.complete(
                prompt, std::min(room, client.knowsContext() ? mostReplyTokens : wantedReplyTokens * 2), stop,
                request.progress);
            break;
        } catch (const ContextOverflow&) {
            if (shown.empty())
                throw;
        }
    }

    Draft draft;
    draft.part = partOf(tr("Model's script"), Script{extractCode(reply)});
    for (const Demonstration& demonstration : shown)
        draft.exemplars << demonstration.id;
    draft.notes.push_back({tr("A model wrote this part. It is a valid solid, but its sizes have not been "
                              "checked against the text.")});
    if (shown.size() < selected)
        draft.notes.push_back(
            {tr("%1 of %2 exemplars fit the model's context.").arg(shown.size()).arg(selected)});
    return draft;
}

} // namespace tessera
