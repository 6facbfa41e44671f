#pragma once

#include "core/publish/Format.h"

// What a board tells the rest of Stonecell about itself.

namespace stonecell {

/// A choice in the Publish panel. Each alternative stands for some options; the first is the default.
struct PublishChoice
{
    struct Alternative
    {
        QString title;
        GivenOptions options;
        bool isTyped = false; ///< It has one option, whose value here is only an example for the user to change.
    };

    QString label;
    QList<Alternative> alternatives;
    bool isOnlyForDrawing = false;
    int printDefault = 0; ///< the alternative that printing starts with
};

struct Sample
{
    QString name;
    QString title;
    QString path;  ///< among the resources
    Options cover; ///< what its thumbnail shows
};

struct BoardKind
{
    QString name;
    QString title;
    QList<Format> formats; ///< The first is the one that Save usually writes.
    QList<Option> options;
    QList<PublishChoice> choices;
    QList<Sample> samples;
    QStringList fenceTags; ///< of the Markdown blocks that hold its diagrams

    Abilities factAbilities;   ///< of what `info` says of it
    Abilities unusedAbilities; ///< which mean nothing for this board, whatever the format
    /// Refuses an option that another would leave without effect. It may be missing.
    std::function<Result<void>(const Options &)> checkTogether;
    /// Makes one content of several entries, if the kind has collections.
    std::function<ContentPtr(const QList<Entry> &)> join;
    QStringList lackedFormats; ///< those of the common ones in which it cannot be written
};

/// The common formats, and then those of its own that can be written.
QList<const Format *> writableFormats(const BoardKind &kind);

/// Among the kind's own formats and the common ones. Null if there is none.
const Format *findFormat(const BoardKind &kind, const QString &name);

/// The theme that a saved document is to remember: that of the options, or else its own.
Result<QString> themeToStore(const Options &options, const QString &own);

} // namespace stonecell
