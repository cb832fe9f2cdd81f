#pragma once

#include "chat/client.h"
#include "edit/site.h"

namespace tessera {

/// Black on white, as a PNG.
QByteArray pictureOf(const Contour& contour);

/// Has a vision model caption the loops that the vertices give no name. Equal loops cost one question.
/// Throws an Error unless the provider takes pictures.
void captionByVision(std::vector<Site>& sites, const std::optional<Provider>& provider,
                     const std::stop_token& stop = {});

/// The model's yes or no, as in the paper's VLLM-score.
bool looksLike(ChatClient& client, const Contour& contour, const QString& description,
               const std::stop_token& stop = {});

} // namespace tessera
