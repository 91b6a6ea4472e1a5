/** A server's pet table, with the kinds of mistake that `heel check` finds. */
public enum Pet {
    BEAVER(13322, 6717),
    HERON(13320, 6722),
    ROCKY(20663, 7353),
    KITTEN(1555, 5591);

    final int itemId;
    final int npcId;

    Pet(int itemId, int npcId) {
        this.itemId = itemId;
        this.npcId = npcId;
    }
}
