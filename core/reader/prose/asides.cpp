#include "reader/prose/things.h"

#include <span>

namespace tessera::prose {
namespace {

using Stretch = std::span<Detail>;

constexpr std::string_view numbers = "size|count|from|at|thread|standard|hint";

bool holdsUnused(Stretch stretch, std::string_view pattern) {
    return std::ranges::any_of(stretch,
                               [&](const Detail& detail) { return !detail.used && detail.is(pattern); });
}

/// Marks the details as used, but for those that fit `kept`, and adds their span.
void takeOut(Stretch stretch, std::vector<Span>& spans, std::string_view kept = "break") {
    Span span;
    for (Detail& detail : stretch) {
        if (!detail.used && !detail.is(kept)) {
            span = span | detail.span;
            detail.used = true;
        }
    }
    if (!span.empty())
        spans.push_back(span);
}

/// "For a 22 mm tube" and "to hold samples" say what the part is for, not what it is.
void removePurposes(Stretch sentence, bool followsNoun, bool isTitle, Things& things) {
    for (auto start = sentence.begin(); start != sentence.end(); ++start) {
        followsNoun = followsNoun || start->is("thing|unknown");
        isTitle = isTitle && !start->is("size") && !(start->is("count") && start != sentence.begin());
        if (!(start->is("p for") || start->is("verb leave")) || (!followsNoun && start->is("result")))
            continue;
        auto end = std::find_if(start, sentence.end(),
                                [](const Detail& d) { return d.is("sep !host|under") || d.is("is"); });
        const auto order = std::find_if(start + 1, end, [&](const Detail& d) {
            // A feature's place may follow its purpose: "a hole for a gland in the short wall".
            const bool isPlace =
                !isTitle && (d.is("site wall|face|side|edge|end !part") || d.is("flag through"));
            return isPlace || d.is("verb cut|drill") || d.is("thing cut implied");
        });
        end = order;
        if (start->is("verb") && !holdsUnused({start, sentence.end()}, numbers))
            end = sentence.end();
        if (start->is("result|leave") && holdsUnused({start, end}, numbers) &&
            !(isTitle && end != sentence.end() && end->is("colon")))
            continue;
        if (holdsUnused({start, end}, "size wall|floor|remaining|onto") ||
            holdsUnused({start, end}, "at|from"))
            continue;
        // The sizes in "a plate for a motor 60 x 60 x 5" are the plate's.
        const auto noun = std::find_if(start, end, [](const Detail& d) { return d.is("thing|unknown"); });
        const auto chain = std::find_if(noun, end, [](const Detail& d) { return d.chain > 0; });
        if (holdsUnused({start, chain}, "thread"))
            start->tags = "flag clearance weak";
        // Past the title, the size of what a feature is for may be what sizes it.
        takeOut({start, chain},
                !isTitle && holdsUnused({start, chain}, "size") ? things.strays : things.notes,
                "thread|standard|fine|weak");
    }
}

} // namespace

void setAside(std::vector<Detail>& details, Things& things) {
    bool hasNoun = things.continues;
    bool hasSize = things.continues;
    for (auto begin = details.begin(); begin != details.end();) {
        auto end = std::find_if(begin, details.end(), [](const Detail& d) { return d.is("break"); });
        const Stretch sentence(begin, end);
        begin = end == details.end() ? end : end + 1;

        const auto pose = std::ranges::find_if(sentence, [](const Detail& d) { return d.is("pose"); });
        if (pose != sentence.end())
            takeOut({pose, sentence.end()}, things.strays);
        removePurposes(sentence, hasNoun, !hasSize, things);
        // Words before the first size are the part's title, and unknown ones only name it.
        const bool isChat = !holdsUnused(sentence, numbers) && !holdsUnused(sentence, "thing !solid") &&
                            !holdsUnused(sentence, "recess|treat|odd|shape|site");
        for (Detail& detail : sentence) {
            // The "two" of a two-compartment tray is no size.
            if (!hasSize && detail.is("size bare spelled") && &detail != &sentence.back() &&
                (&detail)[1].is("thing !many") &&
                ((&detail)[1].names().size() > 1 || (&detail)[1].is("n:tier|n:level|n:stage|n:piece")))
                takeOut({&detail, 1}, things.notes);
            hasSize = hasSize || (!detail.used && detail.is("size|at|from"));
            if (!hasSize && detail.is("strange"))
                detail.tags = "thing solid any title " + detail.tags.substr(detail.tags.find("n:"));
            // "Wall rack" and "corner shelf" place nothing.
            const bool isInName = !hasSize && !hasNoun && &detail != &sentence.back() &&
                                  (&detail)[1].is("thing|strange|unknown") &&
                                  (detail.is("site !centre") || detail.is("flag blind"));
            if (detail.is("note") || isInName || (detail.is("unknown") && (!hasSize || isChat)))
                takeOut({&detail, 1}, things.notes);
            hasNoun = hasNoun || detail.is("thing");
        }
    }
    std::erase_if(details, [](const Detail& detail) { return detail.used; });
}

} // namespace tessera::prose
