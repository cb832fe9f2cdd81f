#pragma once

#include <QElapsedTimer>
#include <QStringList>
#include <algorithm>
#include <numeric>
#include <vector>

namespace tessera {

inline double mean(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / double(values.size());
}

inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[static_cast<size_t>(share * double(values.size() - 1))];
}

template <class Work>
double milliseconds(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

// Each prints its figures.

void measureReader(const QString& cases, const QString& detailsPath);
void measureCheck(const QString& cases);
/// The kind of work, and then its inputs.
void printTimes(const QStringList& given);
void measureStrategies(const QString& cases, const QString& libraryPath);
void measureMetrics(const QString& cases);
void measureEdits(const QString& cases);
void measurePentagons(const QString& cases);
void measureResizing(const QStringList& files);
/// The endpoint and name of a vision model are optional.
void measureGeoCad(const QString& cases, const QString& endpoint, const QString& model);

} // namespace tessera
