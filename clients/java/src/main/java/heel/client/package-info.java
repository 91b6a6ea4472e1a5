/**
 * The client of heel, for a game server on the JVM. Implement {@link heel.client.PetHost}, and start at
 * {@link heel.client.Heel}.
 */
package heel.client;
