#pragma once

#include "ui/editor/editor.h"

#include <QAbstractListModel>

namespace nearside {

/// The constructions of the page in view, from back to front. A row's text is worked out only when it is asked for.
class ConstructionList : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int valueRole = Qt::UserRole;

    /// What is kept of each construction. It changes far less often than the construction does.
    struct Entry {
        double order = 0;
        Id id;
        std::string name;
        bool isAxes = false; ///< And no number line.

        auto operator<=>(const Entry&) const = default;
    };

    explicit ConstructionList(const Editor& editor);

    /// While it is not active it is empty, and follows nothing.
    void setActive(bool active);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Nothing while a preview has taken the construction away.
    [[nodiscard]] std::optional<Slot> slotAt(int row) const;
    [[nodiscard]] std::optional<int> rowOf(const Element& element) const;

    /// The axes in which coordinates are typed and listed: the selected ones, or else the last. Empty for the page's.
    [[nodiscard]] Id axes() const;
    [[nodiscard]] const Id& lastAxes() const { return lastAxes_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The user has set or cleared the tick of a construction.
    void ticked(const nearside::Id& construction, bool shown);

private:
    void readPage();
    void follow(const ChangeList& changes);
    void setEntries(std::vector<Entry> entries);

    const Editor& editor_;
    bool isActive_ = false;
    std::vector<Entry> entries_; ///< Sorted.
    Id lastAxes_;
};

/// The present value of the construction in `slot`, with coordinates in `axes`. Empty for one that has none to show.
[[nodiscard]] QString valueTextOf(const Scene& scene, Slot slot, const Id& axes);

} // namespace nearside
