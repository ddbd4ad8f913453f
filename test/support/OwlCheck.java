import java.io.File;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.model.*;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;

/** Run by owl-check. `marked` counts the links that carry an annotation. */
public class OwlCheck {
  public static void main(String[] files) throws Exception {
    boolean allValid = true;
    for (String file : files) {
      var manager = OWLManager.createOWLOntologyManager();
      manager.getIRIMappers().add(iri -> IRI.create(new File("imports-are-not-followed")));
      var ontology = manager.loadOntologyFromOntologyDocument(new File(file));
      var report = new OWL2DLProfile().checkOntology(ontology);
      report.getViolations().stream().limit(5).forEach(System.err::println);
      var links = ontology.getAxioms(AxiomType.SUBCLASS_OF);
      System.out.printf("%s classes=%d links=%d parts=%d marked=%d dl=%b%n", file,
          ontology.classesInSignature().filter(c -> !c.isBuiltIn()).count(),
          links.size(),
          links.stream().filter(link -> link.getSuperClass().isAnonymous()).count(),
          links.stream().filter(OWLAxiom::isAnnotated).count(),
          report.isInProfile());
      allValid &= report.isInProfile();
    }
    System.exit(allValid ? 0 : 1);
  }
}
