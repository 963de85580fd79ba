#pragma once

#include "core/files/native.h"
#include "core/recovery/records.h"
#include "ui/editor/editor.h"

namespace nearside::testing {

/// The text of a journal of all that an editor does from now on.
struct Transcript : QObject {
    explicit Transcript(const Editor& editor)
        : base(writeNative(editor.document())), text(keysRecord(editor.document()))
    {
        connect(&editor, &Editor::changed, this, [this](const ChangeList& changes) { text += stepRecord(changes); });
    }

    [[nodiscard]] Reading replayed(std::string_view journal) const
    {
        return replay(readNative(base).document, journal);
    }

    std::string base;
    std::string text;
};

} // namespace nearside::testing
