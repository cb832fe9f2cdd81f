#pragma once

#include "chat/requests.h"
#include "edit/surroundings.h"
#include "instruction/instruction.h"

namespace tessera {

/// The grammar's reply to an instruction, or else the model's, by GeoCAD's masked infill. `drawn` keeps the
/// model's shapes about the loop's centre, so that equal loops get the same ones from one question.
Reply answer(const Subject& subject, const Site* site, const Surroundings& around, const EditRequest& request,
             std::vector<Contour>& drawn, const std::stop_token& stop);

/// The paper's prompt, after up to `exemplars` solved ones that are chosen for the instruction.
Prompt infillPrompt(const QString& maskedModel, const QString& instruction, int exemplars);

/// Asks for a loop by itself, as the first stage of fine-tuning does.
Prompt loopPrompt(const QString& caption);

} // namespace tessera
