#pragma once

#include "ui/geometry_pane/showing.h"

namespace nearside {

/// What typed statements would do to the page.
struct Trial {
    struct Fault {
        qsizetype position = 0; ///< In the text.
        QString cause;
    };

    Change change;
    std::vector<Id> made;       ///< Or defined anew.
    std::optional<Fault> fault; ///< With one, nothing is made.
};

/// Runs each line of `text` on the editor's page, which must show no preview. Coordinates count in `axes`. With
/// `redefined`, the text is that construction's new statement, or just its new name.
[[nodiscard]] Trial trialOf(const QString& text, const Editor& editor, const Id& axes, const Id& redefined,
                            ClearPlaces places);

} // namespace nearside
