package maven

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// The two halves of a user token of the portal.
const (
	userVariable     = "MAVEN_CENTRAL_USERNAME"
	passwordVariable = "MAVEN_CENTRAL_PASSWORD"
)

// maxBundle is the portal's limit, in bytes.
const maxBundle = 1 << 30

// portal uploads signed bundles by Maven Central's Publisher API. What is published, it reads from a repository.
type portal struct {
	ecosystem.Registry
	clients         ecosystem.Clients
	url, token, key string
	// bundles holds what Vet has signed, by artifact.
	bundles map[string][]byte
}

func openPortal(repository ecosystem.Registry, address, key string, c ecosystem.Clients) (ecosystem.Registry, error) {
	to, err := ecosystem.ParseDestination("maven-portal", address, "java", c.WorkDir)
	user, password := os.Getenv(userVariable), os.Getenv(passwordVariable)
	switch {
	case err != nil:
		return nil, err
	case to.URL == "":
		return nil, errors.New("--maven-portal must be an http or https URL")
	case user == "" || password == "":
		return nil, fmt.Errorf("--maven-portal needs the portal's user token in %s and %s", userVariable, passwordVariable)
	}
	token := base64.StdEncoding.EncodeToString([]byte(user + ":" + password))
	return portal{repository, c, strings.TrimSuffix(to.URL, "/"), token, key, map[string][]byte{}}, c.Need("java", "gpg")
}

// Vet signs too, so that a missing or locked key stops the run before its first upload.
func (p portal) Vet(ctx context.Context, files []ecosystem.File) error {
	if err := checkForCentral(files); err != nil {
		return err
	}
	if err := p.refuseRepeat(ctx, files[0]); err != nil {
		return err
	}
	bundle := fileset.Files{}
	for _, f := range files {
		name := strings.TrimPrefix(f.Path, "java/")
		content, err := os.ReadFile(f.Local)
		if err != nil {
			return err
		}
		bundle[name] = content
		for suffix, checksum := range checksums(content) {
			bundle[name+suffix] = checksum
		}
		if bundle[name+".asc"], err = p.sign(ctx, f.Local); err != nil {
			return fmt.Errorf("signing for Maven Central: %w", err)
		}
	}
	artifact := files[0].Artifact.RegistryName
	zip, err := archive.Zip(archive.Compress(bundle))
	if p.bundles[artifact] = zip; len(zip) > maxBundle {
		return fmt.Errorf("the bundle of %s has %d bytes, and Maven Central takes %d", artifact, len(zip), maxBundle)
	}
	return err
}

func deploymentName(f ecosystem.File) string {
	return f.Artifact.RegistryName + ":" + f.Artifact.RegistryVersion
}

// refuseRepeat fails if the portal has the version from an earlier run, which the repository shows only later.
// It fails for a wrong token too.
func (p portal) refuseRepeat(ctx context.Context, f ecosystem.File) error {
	var listed struct {
		Deployments []struct{ DeploymentID, DeploymentName, DeploymentState string }
	}
	answer, err := p.call(ctx, http.MethodGet, "deployments", url.Values{"deploymentName": {deploymentName(f)}}, "", nil)
	if err = cmp.Or(err, json.Unmarshal(answer, &listed)); err != nil {
		return fmt.Errorf("listing the deployments of Maven Central: %w", err)
	}
	for _, d := range listed.Deployments {
		if d.DeploymentName == deploymentName(f) && d.DeploymentState != "FAILED" {
			return fmt.Errorf("the portal is still processing %s, as the deployment %s, which is %s; run this again once the repository serves it",
				d.DeploymentName, d.DeploymentID, d.DeploymentState)
		}
	}
	return nil
}

func (p portal) sign(ctx context.Context, path string) ([]byte, error) {
	args := []string{"--batch", "--armor", "--detach-sign", "--output=-"}
	if p.key != "" {
		args = append(args, "--local-user="+p.key)
	}
	if p.clients.Input = os.Getenv("MAVEN_GPG_PASSPHRASE"); p.clients.Input != "" {
		args = append(args, "--pinentry-mode=loopback", "--passphrase-fd=0")
	}
	return p.clients.Run(ctx, "gpg", append(args, "--", path)...)
}

// UploadTogether returns once the portal has published the bundle, which takes it minutes.
func (p portal) UploadTogether(ctx context.Context, files []ecosystem.File) error {
	artifact := files[0].Artifact
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	// Writing to memory cannot fail.
	part, _ := form.CreateFormFile("bundle", "bundle.zip")
	_, _ = part.Write(p.bundles[artifact.RegistryName])
	_ = form.Close()
	query := url.Values{"name": {deploymentName(files[0])}, "publishingType": {"AUTOMATIC"}}
	answer, err := p.call(ctx, http.MethodPost, "upload", query, form.FormDataContentType(), &body)
	if err != nil {
		return err
	}
	id := string(bytes.TrimSpace(answer))
	fmt.Fprintf(p.clients.Log, "waiting for the portal to publish %s, as the deployment %s\n", artifact.RegistryName, id)
	return p.await(ctx, id)
}

func (p portal) await(ctx context.Context, id string) error {
	const patience, longestPause, toleratedFailures = 2 * time.Hour, 30 * time.Second, 5
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	failures := 0
	for pause := 100 * time.Millisecond; ; pause = min(2*pause, longestPause) {
		var status struct {
			DeploymentState string
			Errors          json.RawMessage
		}
		answer, err := p.call(ctx, http.MethodPost, "status", url.Values{"id": {id}}, "", nil)
		if err = cmp.Or(err, json.Unmarshal(answer, &status)); err == nil {
			failures = 0
		} else if failures++; failures == toleratedFailures {
			return fmt.Errorf("the portal is still processing the deployment %s, but its state could not be read: %w", id, err)
		}
		switch status.DeploymentState {
		case "PUBLISHED":
			return nil
		case "FAILED":
			return fmt.Errorf("the portal refused the deployment %s: %s", id, status.Errors)
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("the portal is still processing the deployment %s, but its state could not be read: %w", id, ctx.Err())
		case <-time.After(pause):
		}
	}
}

func (p portal) call(ctx context.Context, method, endpoint string, query url.Values, contentType string, body io.Reader) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, p.url+"/api/v1/publisher/"+endpoint+"?"+query.Encode(), body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+p.token)
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode/100 != 2 {
		return nil, fmt.Errorf("the portal answered %s: %.1000s", response.Status, bytes.ReplaceAll(answer, []byte(p.token), []byte("***")))
	}
	return answer, err
}
