#pragma once

#include <QStringList>
#include <optional>

namespace tessera {

/// Whether the tags that words gave a number fit a pattern such as "arm/leg? width/thickness|wall".
/// `|` parts alternatives. Each group of an alternative needs one of its tags, unless it ends in `?`, and
/// each tag needs a group. Vague tags such as "side" may go without; the result is how many did.
std::optional<int> misfitOf(const QStringList& tags, std::string_view pattern);

} // namespace tessera
