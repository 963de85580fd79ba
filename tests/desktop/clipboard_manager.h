#pragma once

#include "tests/desktop/private_desktop.h"

#include <QMap>

namespace nearside::testing {

/// Stands in for a desktop's clipboard manager. When a program that is quitting asks it to, with SAVE_TARGETS, it
/// fetches the clipboard in every format on offer.
class ClipboardManager {
public:
    explicit ClipboardManager(const PrivateDesktop& desktop);

    [[nodiscard]] bool clipboardHasOwner() const;
    /// Waits to be asked, and returns the bytes by their format. Throws if nobody asks, or the program stops answering.
    [[nodiscard]] QMap<QByteArray, QByteArray> save() const;

private:
    [[nodiscard]] xcb_atom_t atom(const QByteArray& name) const;
    [[nodiscard]] QByteArray nameOf(xcb_atom_t atom) const;
    template <class Event>
    [[nodiscard]] Event awaited(int type) const;
    [[nodiscard]] QByteArray fetch(xcb_atom_t format) const;

    xcb_connection_t* display_;
    xcb_window_t window_;
};

} // namespace nearside::testing
