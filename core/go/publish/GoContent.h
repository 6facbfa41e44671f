#pragma once

#include "core/go/Editing.h"
#include "core/go/publish/GoOptions.h"
#include "core/go/publish/PageParts.h"
#include "core/publish/BoardKind.h"

namespace stonecell {

const BoardKind &goKind();
QList<Format> goFormats();

/// A collection of games. An output has them all, but for the stand-ins of those that could not be read.
class GoContent final : public Content
{
public:
    /// An editor's place in one of the games.
    struct Focus
    {
        int game = 0;
        go::NodeId node = go::rootNode;
        bool showsNumbers = true;

        bool operator==(const Focus &) const = default;
    };

    /// With a focus, what the editor shows is published unless an option picks other moves of the same variation.
    explicit GoContent(QList<go::GameTree> games, std::optional<Focus> focus = std::nullopt);

    const QList<go::GameTree> &games() const { return m_games; }
    Result<QList<go::PagePart>> parts(const Options &options, const Job &job = {}) const;
    /// For a format that holds figures alone.
    Result<QList<go::Diagram>> diagrams(const Options &options, const Job &job = {}) const;

    const BoardKind &kind() const override { return goKind(); }
    const Format &nativeFormat() const override { return goKind().formats.first(); }
    QString theme(const Options &options) const override;
    QString language(const Options &options) const override;
    Result<Page> page(const Options &options, Warnings &warnings, const Job &job) const override;
    Result<QStringList> descriptions(const Options &options, const Job &job) const override;
    Result<QJsonObject> facts(const Options &options) const override;

private:
    bool followsEditor(const GoOptions &options) const;
    /// Whether the words of the record are wanted. An editor's own diagram goes without.
    bool wantsCommentary(const GoOptions &options) const;
    QList<int> chosenGames(const Options &options) const;
    Result<QList<go::PagePart>> partsOfGame(int index, const Options &options, bool isOnSheet,
                                            go::Budget &budget) const;
    Result<QList<go::PagePart>> partsOfGames(const QList<int> &games, const Options &options, const Job &job) const;

    QList<go::GameTree> m_games;
    std::optional<Focus> m_focus;
};

} // namespace stonecell
