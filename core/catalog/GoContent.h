#pragma once

#include "core/catalog/BoardKind.h"
#include "core/go/Editing.h"
#include "core/go/Plates.h"

namespace stonecell {

const BoardKind &goKind();
QList<Format> goFormats();

/// A collection of games.
class GoContent final : public Content
{
public:
    /// An editor's place in one of the games.
    struct Focus
    {
        int game = 0;
        go::NodeId node = go::rootNode;
        bool showsNumbers = true;
    };

    /// With a focus, what the editor shows is published unless an option picks other moves of the same variation.
    explicit GoContent(QList<go::GameTree> games, std::optional<Focus> focus = std::nullopt);

    /// The diagrams of a page. Each that could not be read has a stand-in, and gives its error when it is asked for.
    GoContent(QList<go::GameTree> games, QHash<int, Diagnostic> faults);

    const QList<go::GameTree> &games() const { return m_games; }
    Result<go::GameTree> chosenGame(const Options &options) const;
    Result<QList<go::Plate>> plates(const Options &options) const;
    /// The same for formats that cannot step, which refuse a replay.
    Result<QList<go::Plate>> stillPlates(const Options &options) const;
    Result<QList<go::Diagram>> diagrams(const Options &options) const;

    const BoardKind &kind() const override { return goKind(); }
    const Format &nativeFormat() const override { return goKind().formats.first(); }
    QString theme(const Options &options) const override;
    Result<Publication> publication(const Options &options) const override;
    Result<QStringList> descriptions(const Options &options) const override;
    Result<QJsonObject> facts(const Options &options) const override;

private:
    bool isProblemSheet(const Options &options) const;
    Result<QList<go::Plate>> problemSheet(const Options &options) const;
    QList<go::GameTree> m_games;
    std::optional<Focus> m_focus;
    QHash<int, Diagnostic> m_faults;
};

} // namespace stonecell
