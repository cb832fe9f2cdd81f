#include "network/batches.h"

namespace tessera::learn {
namespace {

using Lists = std::vector<std::vector<int>>;

template <class Items, class List>
Lists listsOf(const Items& items, const List& listOf) {
    Lists lists;
    for (const auto& item : items)
        listOf(item, lists.emplace_back());
    return lists;
}

/// Widths are multiples of `step`, since the library tunes a kernel for each size that it meets.
Tensor padded(const Lists& lists, int64_t step, int64_t fill, at::Device device) {
    const auto longest = std::ssize(*std::ranges::max_element(lists, {}, &std::vector<int>::size));
    const int64_t width = std::max<int64_t>(1, (longest + step - 1) / step) * step;
    const Tensor table = at::full({std::ssize(lists), width}, fill, at::kLong);
    for (size_t row = 0; row < lists.size(); ++row)
        std::ranges::copy(lists[row], table.data_ptr<int64_t>() + row * width);
    return table.to(device);
}

constexpr int64_t wordStep = 32;
constexpr int64_t slotStep = 16;
constexpr int64_t strokeStep = 8;
constexpr int64_t argumentStep = 32;

} // namespace

TextBatch textBatchOf(const std::vector<const Passage*>& passages, const Lexicon& lexicon,
                      at::Device device) {
    const auto idsOf = [&](QStringList Passage::* channel, int64_t fill) {
        return padded(listsOf(passages,
                              [&](const Passage* passage, std::vector<int>& ids) {
                                  for (const QString& word : passage->*channel)
                                      ids.push_back(lexicon.idOf(word));
                              }),
                      wordStep, fill, device);
    };
    const Tensor places =
        padded(listsOf(passages,
                       [](const Passage* passage, std::vector<int>& words) {
                           std::ranges::transform(passage->numbers, std::back_inserter(words), &Slot::word);
                       }),
               slotStep, -1, device);
    const Tensor stretches = padded(listsOf(passages,
                                            [](const Passage* passage, std::vector<int>& owners) {
                                                for (size_t slot = 0; slot < passage->numbers.size(); ++slot)
                                                    owners.resize(passage->numbers[slot].word + 1, int(slot));
                                            }),
                                    wordStep, places.size(1), device);
    const Tensor cues = at::zeros({places.size(0), places.size(1), cueCount});
    for (size_t row = 0; row < passages.size(); ++row)
        for (float* next = cues.data_ptr<float>() + row * cues.stride(0);
             const Slot& slot : passages[row]->numbers)
            next = std::ranges::copy(slot.cues, next).out;
    const Tensor appearance = idsOf(&Passage::appearance, -1);
    return {idsOf(&Passage::words, lexicon.idOf(u"."_s)),
            stretches,
            appearance.clamp_min(0),
            appearance >= 0,
            places.clamp_min(0),
            cues.to(device),
            places >= 0};
}

StrokeBatch strokeBatchOf(const Lists& anchors, const Lists& asked, at::Device device) {
    const Lists orders = listsOf(anchors, [](const std::vector<int>& own, std::vector<int>& list) {
        for (auto anchor = own.begin(); anchor != own.end(); ++anchor) {
            const auto same = std::ranges::equal_range(own, *anchor);
            list.push_back(int((anchor - same.begin()) * mostStrokesAtSlot + (same.end() - anchor - 1)));
        }
    });
    const Tensor places = padded(anchors, strokeStep, -1, device);
    return {places.clamp_min(0), padded(orders, strokeStep, 0, device), places >= 0,
            padded(asked, argumentStep, 0, device)};
}

std::pair<StrokeBatch, AnswerBatch> answersOf(const std::vector<Example>& examples, const TextBatch& text) {
    const at::Device device = text.words.device();
    const Lists asked = listsOf(examples, [](const Example& example, std::vector<int>& list) {
        for (const Target& target : example.targets)
            list.push_back(target.stroke * Stroke::Arguments + target.argument);
    });
    const StrokeBatch strokes = strokeBatchOf(
        listsOf(examples, [](const Example& example, std::vector<int>& list) { list = example.anchors; }),
        asked, device);
    const Lists counts = listsOf(examples, [](const Example& example, std::vector<int>& list) {
        list.resize(example.passage.numbers.size());
        for (const int anchor : example.anchors)
            ++list[anchor];
    });
    const auto classesOf = [&](const std::function<int(Strokes, size_t)>& classOf) {
        return padded(listsOf(examples,
                              [&](const Example& example, std::vector<int>& list) {
                                  for (size_t i = 0; i < example.strokes.size(); ++i)
                                      list.push_back(classOf(example.strokes, i));
                              }),
                      strokeStep, unasked, device);
    };
    constexpr int fullWeight = 5;
    const Lists weights = listsOf(examples, [](const Example& example, std::vector<int>& list) {
        for (const Target& target : example.targets)
            list.push_back(target.isUntold ? 1 : fullWeight);
    });
    const int64_t firstBin = text.places.size(1);
    const Tensor sources =
        at::full({strokes.asked.size(0), strokes.asked.size(1), firstBin + binCount}, -1, at::kChar);
    auto cells = sources.accessor<int8_t, 3>();
    for (int64_t row = 0; row < std::ssize(examples); ++row) {
        for (int64_t i = 0; const Target& target : examples[row].targets) {
            for (const auto& [slot, factor] : target.copies)
                cells[row][i][slot] = int8_t(factor);
            if (target.bin >= 0)
                cells[row][i][firstBin + target.bin] = 0;
            ++i;
        }
    }
    return {strokes,
            {padded(counts, slotStep, unasked, device),
             classesOf([](Strokes all, size_t i) { return int(all[i].kind); }),
             classesOf([](Strokes all, size_t i) { return int(all[i].opens); }),
             classesOf([](Strokes all, size_t i) {
                 return int(endsSketch(all, i) ? int(all[i].combine) : unasked);
             }),
             sources.to(device), padded(weights, argumentStep, 0, device) / double(fullWeight)}};
}

} // namespace tessera::learn
