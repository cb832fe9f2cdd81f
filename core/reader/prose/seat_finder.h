#pragma once

#include "reader/prose/seats.h"

namespace tessera::prose {

struct Faces {
    int axis = -1;
    std::vector<int> sides{1};
};

/// Finds the faces that a thing goes on.
class SeatFinder {
public:
    SeatFinder(Workshop& shop, Thing& thing, Work work) : m_shop(shop), m_thing(thing), m_work(work) {}

    std::vector<Seat> find();

private:
    /// A blind cut in a part whose ends differ goes in its head, or else the text has to say.
    void chooseEnd(Seat& seat);
    std::vector<Piece> namedHosts();
    /// The body, as far as it lies round a cut and along it.
    Piece surrounding(const Piece& cut) const;
    /// For holes that name no place: that of the hole next to them in the sentence, where the words imply it.
    std::vector<Piece> neighboursHosts();
    std::vector<Faces> facesOn(std::vector<Detail*>& taken);

    /// A direction that is the hole's own, and not that of a row of them.
    int runAxis(std::vector<Detail*>& taken);
    int usualAxis();
    Faces facesNamed(const Detail& site);
    int thinnest() const;
    int squareFace() const;
    int sizedFace(const Detail& site);
    template <class Either>
    Faces edge(const Detail& site, const Either& either);
    template <class Either>
    Faces sideFace(const Detail& site, const Either& either);
    Faces wall(const Detail& site);

    Workshop& m_shop;
    Thing& m_thing;
    Work m_work;
    const Piece* m_host = nullptr;
    bool m_isStated = false;
    bool m_oneWall = false;
};

} // namespace tessera::prose
