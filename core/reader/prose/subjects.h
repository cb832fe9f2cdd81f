#pragma once

#include "reader/prose/phrases.h"

#include <optional>

namespace tessera::prose {

/// One thing that the text speaks of, with all that it says of it. Builders take the phrases that they
/// understand; what is left is unmet.
struct Subject {
    Phrase head;
    std::vector<Phrase> phrases;

    Span span() const;

    /// The first unused phrase of this kind and meaning, now used.
    const Phrase* take(QStringView kind, QStringView meaning);
    /// Takes every such phrase. True if there was one.
    bool takeAll(QStringView kind, std::initializer_list<QStringView> meanings);
    /// The first unused length with one of these roles, in the order of the roles.
    const Phrase* takeSize(std::initializer_list<QStringView> roles);
    std::optional<double> takeLength(std::initializer_list<QStringView> roles);
    /// A diameter, or twice a radius.
    std::optional<double> takeDiameter(QStringView diameter = u"diameter", QStringView radius = u"radius");
    std::optional<double> takeAngle();
    /// The first unused whole number with this role.
    std::optional<int> takeCount(QStringView role);

    bool has(QStringView kind, QStringView meaning) const;
    /// Among unused lengths.
    int countSizes(QStringView role) const;
};

struct Subjects {
    std::vector<Subject> all;   ///< In the order of the text.
    std::vector<Phrase> strays; ///< Notes, unknown words, and phrases with nothing to speak of.
};

/// The third stage: gives each phrase to the body, hole or edge treatment that it describes.
Subjects groupPhrases(const std::vector<Phrase>& phrases);

} // namespace tessera::prose
