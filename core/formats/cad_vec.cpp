#include "formats/cad_vec.h"

#include "support/error.h"

#include <hdf5.h>
#include <hdf5_hl.h>

#include <QScopeGuard>
#include <mutex>

namespace tessera {
namespace {

using Cells = std::array<long, CcsRow::Columns + 1>;

constexpr hsize_t mostRowsRead = 100000;

/// The library is for one thread at a time, and would print its errors.
std::unique_lock<std::mutex> useLibrary() {
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    H5Eset_auto(H5E_DEFAULT, nullptr, nullptr);
    return lock;
}

std::vector<Cells> readTable(QByteArray bytes) {
    const auto lock = useLibrary();
    const hid_t file = H5LTopen_file_image(bytes.data(), bytes.size(), 0);
    if (file < 0)
        throw Error(tr("This is not an HDF5 file, or it is damaged."));
    const auto closer = qScopeGuard([&] { H5Fclose(file); });
    int rank = 0;
    std::array<hsize_t, 2> size{};
    if (H5LTget_dataset_ndims(file, "vec", &rank) < 0 || rank != 2 ||
        H5LTget_dataset_info(file, "vec", size.data(), nullptr, nullptr) < 0 || size[1] != Cells().size() ||
        size[0] > mostRowsRead)
        throw Error(tr("This HDF5 file has no dataset “vec” of 17 columns, as DeepCAD writes it."));
    std::vector<Cells> table(size[0]);
    if (H5LTread_dataset(file, "vec", H5T_NATIVE_LONG, table.data()) < 0)
        throw Error(tr("The dataset “vec” does not hold numbers, or it is damaged."));
    return table;
}

} // namespace

Ccs readCadVec(const QByteArray& bytes) {
    Ccs ccs;
    for (const Cells& cells : readTable(bytes)) {
        if (cells[0] == CcsRow::End)
            break;
        if (cells[0] < 0 || cells[0] >= CcsRow::Commands)
            throw Error(
                tr("Row %1 has the command %2, and they run from 0 to 5.").arg(ccs.size() + 1).arg(cells[0]));
        CcsRow& row = ccs.emplace_back(CcsRow::Command(cells[0]));
        for (const CcsRow::Column column : columnsOf(row.command))
            row.cells[column] = int(std::clamp(cells[column + 1], -1L << 30, 1L << 30));
    }
    requireWellFormed(ccs);
    return ccs;
}

QByteArray writeCadVec(const Ccs& ccs) {
    std::vector<Cells> table(ccs.size() + 1);
    for (size_t i = 0; i < table.size(); ++i) {
        const CcsRow row = i < ccs.size() ? ccs[i] : CcsRow();
        table[i].fill(-1);
        table[i][0] = row.command;
        for (const CcsRow::Column column : columnsOf(row.command))
            table[i][column + 1] = row.cells[column];
    }
    const auto lock = useLibrary();
    const hid_t access = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_fapl_core(access, 1 << 14, false);
    const hid_t file = H5Fcreate("/in memory", H5F_ACC_TRUNC, H5P_DEFAULT, access);
    const auto closer = qScopeGuard([&] {
        H5Fclose(file);
        H5Pclose(access);
    });
    const std::array<hsize_t, 2> size{table.size(), Cells().size()};
    if (H5LTmake_dataset(file, "vec", 2, size.data(), H5T_NATIVE_LONG, table.data()) < 0 ||
        H5Fflush(file, H5F_SCOPE_LOCAL) < 0)
        throw Error(tr("The HDF5 library could not write the vectors."));
    QByteArray bytes(H5Fget_file_image(file, nullptr, 0), '\0');
    H5Fget_file_image(file, bytes.data(), bytes.size());
    return bytes;
}

} // namespace tessera
