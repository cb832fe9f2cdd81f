#pragma once

#include "generate/generate.h"

namespace tessera {

/// How a part came to be.
struct Origin {
    enum Source { Typing, Generating, Code, File, Parameter, Edit };
    Source source = Typing;
    QString name;          ///< As Undo and the history show it.
    QString specification; ///< What the part's spans point into. Empty unless it came from text.
    bool isEdited = false; ///< It has been changed in words since the text, code or file gave it.
    /// What the parameters that the user has changed were when the text, code or file gave them.
    std::map<QString, double> givenValues;

    /// The origin of the part that follows from changing this one in words.
    Origin changedBy(const QString& words) const;
    /// The same for a parameter that goes from `old` to a new value.
    Origin changedBy(const tessera::Parameter& setting, double old) const;
};

/// One state of a project. It holds the inputs alone: the solid and its check follow from them.
struct Step : Origin {
    EngineKind engine = EngineKind::Reader;
    Draft draft;
    bool isChecked = false; ///< Against the specification.
    /// The words of each requirement that the user has departed from on purpose.
    std::vector<std::vector<Span>> overruled;

    static std::shared_ptr<const Step> of(const Origin& origin, const Outcome& outcome);

    /// Builds and checks it again, with no model. Only Cancelled is thrown.
    Outcome outcome(Kernel& kernel, bool mesh, const std::stop_token& stop = {}) const;
};

struct NamedPart {
    QString name;
    Part part;
};

/// All that a .tessera file holds. Steps never change, so a copy is cheap and may go to another thread.
struct Project {
    static constexpr size_t mostSteps = 200;

    QString specification; ///< The text as it stands, which may be ahead of the part.
    QString code;          ///< The user's own, until it builds or another part takes its place.
    std::vector<std::shared_ptr<const Step>> steps;
    size_t current = 0; ///< The steps after it were undone.
    std::shared_ptr<const NamedPart> reference;
    QString material; ///< An id of materials(), or nothing.

    /// With one step, for a part that has no text.
    static Project of(const Origin& origin, Part part);

    bool operator==(const Project&) const = default;

    /// The current step. Throws an Error if there is none.
    const Step& now() const;
    const Part& part() const { return now().draft.part; }

    /// Makes a step the current one, in place of those that were undone. The oldest go beyond `mostSteps`.
    void add(std::shared_ptr<const Step> step);
};

} // namespace tessera
