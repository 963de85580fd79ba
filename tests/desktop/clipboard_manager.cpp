#include "tests/desktop/clipboard_manager.h"

#include <QtEndian>

#include <poll.h>

#include <array>
#include <cstring>

namespace nearside::testing {

ClipboardManager::ClipboardManager(const PrivateDesktop& desktop)
    : display_(desktop.display()), window_(xcb_generate_id(display_))
{
    xcb_create_window(display_, 0, window_, desktop.root(), 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, 0, 0, nullptr);
    xcb_set_selection_owner(display_, window_, atom("CLIPBOARD_MANAGER"), XCB_CURRENT_TIME);
    xcb_flush(display_);
}

xcb_atom_t ClipboardManager::atom(const QByteArray& name) const
{
    const auto request = xcb_intern_atom(display_, 0, static_cast<std::uint16_t>(name.size()), name.data());
    return owned(xcb_intern_atom_reply(display_, request, nullptr))->atom;
}

QByteArray ClipboardManager::nameOf(xcb_atom_t atom) const
{
    const auto reply = owned(xcb_get_atom_name_reply(display_, xcb_get_atom_name(display_, atom), nullptr));
    return {xcb_get_atom_name_name(reply.get()), xcb_get_atom_name_name_length(reply.get())};
}

bool ClipboardManager::clipboardHasOwner() const
{
    const auto request = xcb_get_selection_owner(display_, atom("CLIPBOARD"));
    return owned(xcb_get_selection_owner_reply(display_, request, nullptr))->owner != XCB_NONE;
}

template <class Event>
Event ClipboardManager::awaited(int type) const
{
    constexpr int sentByAClient = 0x80;
    xcb_flush(display_);
    for (pollfd socket{xcb_get_file_descriptor(display_), POLLIN};;) {
        const auto event = owned(xcb_poll_for_event(display_));
        if (event && (event->response_type & ~sentByAClient) == type)
            return *reinterpret_cast<const Event*>(event.get());
        if (!event && (xcb_connection_has_error(display_) != 0 || poll(&socket, 1, patience) == 0))
            throw std::runtime_error("the clipboard's owner is silent");
    }
}

QByteArray ClipboardManager::fetch(xcb_atom_t format) const
{
    xcb_convert_selection(display_, window_, atom("CLIPBOARD"), format, atom("FETCHED"), XCB_CURRENT_TIME);
    const xcb_atom_t property = awaited<xcb_selection_notify_event_t>(XCB_SELECTION_NOTIFY).property;
    if (property == XCB_NONE)
        return {};
    const auto request = xcb_get_property(display_, 1, window_, property, XCB_ATOM_ANY, 0, 1 << 24);
    const auto reply = owned(xcb_get_property_reply(display_, request, nullptr));
    return {static_cast<const char*>(xcb_get_property_value(reply.get())), xcb_get_property_value_length(reply.get())};
}

QMap<QByteArray, QByteArray> ClipboardManager::save() const
{
    const auto request = awaited<xcb_selection_request_event_t>(XCB_SELECTION_REQUEST);
    const QByteArray list = request.target == atom("SAVE_TARGETS") ? fetch(atom("TARGETS")) : QByteArray();
    QMap<QByteArray, QByteArray> saved;
    for (qsizetype at = 0; at < list.size(); at += sizeof(xcb_atom_t))
        if (const auto format = qFromUnaligned<xcb_atom_t>(list.data() + at); nameOf(format).contains('/'))
            saved[nameOf(format)] = fetch(format);

    const xcb_selection_notify_event_t answer{
        XCB_SELECTION_NOTIFY, 0, 0, request.time, request.requestor, request.selection, request.target,
        request.property};
    std::array<char, 32> event{}; // All events are sent at this size.
    std::memcpy(event.data(), &answer, sizeof answer);
    xcb_send_event(display_, 0, request.requestor, 0, event.data());
    xcb_flush(display_);
    return saved;
}

} // namespace nearside::testing
