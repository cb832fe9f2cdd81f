#pragma once

#include "chat/requests.h"
#include "exemplars/library.h"

namespace tessera {

struct Demonstration {
    QString id;
    QString spec;
    QString code;
};

/// Exemplars as CadQuery. An imported solid has no program to show, and is left out.
std::vector<Demonstration> demonstrationsOf(const std::vector<Exemplar>& exemplars);

/// DST's prompt: role, instruction, the pairs from most to least relevant, then the specification.
Prompt dstPrompt(const QString& specification, std::span<const Demonstration> demonstrations);

/// The program in a model's reply. Throws an Error if there is none, or only the start of one.
QString extractCode(const QString& reply);

} // namespace tessera
