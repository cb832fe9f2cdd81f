#pragma once

#include "chat/provider.h"

namespace tessera {

// Keys live in the system keychain or the environment, and never in a file of Tessera's.
// The keychain may ask the user to unlock it, so call these off the window's thread.

/// The key from the keychain if the provider has one there, else from the vendor's usual variable if the
/// endpoint is that vendor's, else from TESSERA_API_KEY. Empty if there is none.
QString findKey(const Provider& provider, const std::stop_token& stop = {});

/// For the provider's origin alone. Throws an Error where there is no keychain.
void storeKey(const Provider& provider, const QString& key, const std::stop_token& stop = {});

} // namespace tessera
