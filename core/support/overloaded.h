#pragma once

namespace tessera {

/// One visitor from several lambdas, for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace tessera
