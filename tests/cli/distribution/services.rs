//! nginx and MinIO on loopback, each ended when it is dropped.

use crate::lab::{Lab, wait_until};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

pub const S3_SECRET: &str = "s3-hunter2-secret";

pub struct Service {
    child: Child,
    pub address: String,
}

impl Service {
    fn start(command: impl FnOnce(&str) -> Command) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let mut command = command(&address);
        let child = command.stdout(Stdio::null()).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let mut service = Self { child, address };
        wait_until(|| {
            assert_eq!(service.child.try_wait().unwrap(), None, "{command:?} ended");
            TcpStream::connect(&service.address).is_ok()
        });
        service
    }

    /// Serves the whole lab, and takes uploads. `listen` and `more` add to its settings.
    pub fn nginx(lab: &Lab, listen: &str, more: &str) -> Self {
        Self::start(|address| {
            let kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
            let scratch = kinds.map(|kind| format!("{kind}_temp_path scratch/{kind};")).concat();
            let uploads = "dav_methods PUT; create_full_put_path on; client_max_body_size 0;";
            let server = format!("server {{ listen {address} {listen}; root .; {uploads} {more} }}");
            let alone = "daemon off; master_process off; pid scratch/pid; events {}";
            lab.write("nginx.conf", format!("{alone} http {{ access_log off; {scratch} {server} }}"));
            let mut command = lab.command("/usr/sbin/nginx");
            command.args(["-e", "scratch/errors", "-c", "nginx.conf", "-p"]).arg(lab.path(""));
            command
        })
    }

    /// Has the bucket `bucket`.
    pub fn minio(lab: &Lab) -> Self {
        std::fs::create_dir_all(lab.path("minio/bucket")).unwrap();
        let service = Self::start(|address| {
            let mut command = lab.command("minio");
            command.args(["server", "--quiet", "--address", address, "minio"]).env("HOME", lab.path("scratch"));
            command.envs([("MINIO_ROOT_USER", "tester"), ("MINIO_ROOT_PASSWORD", S3_SECRET), ("MINIO_CI_CD", "on")]);
            // The first would ask its maker's server for news.
            command.envs([("MINIO_UPDATE", "off"), ("MINIO_BROWSER", "off")]);
            command
        });
        wait_until(|| lab.shell(&format!("curl -sf {}/minio/health/cluster", service.url())).status == Some(0));
        service
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn with_credentials(&self, mut command: Command) -> Command {
        command.envs([("AWS_ENDPOINT_URL", &*self.url()), ("AWS_ACCESS_KEY_ID", "tester")]);
        command.env("AWS_SECRET_ACCESS_KEY", S3_SECRET);
        command
    }

    /// Copies a file out of the bucket with a client that is not ours, and gives its media type.
    pub fn download(&self, lab: &Lab, path: &str, to: &str) -> String {
        let curl = format!("curl -sSf --aws-sigv4 aws:amz:us-east-1:s3 --user tester:{S3_SECRET}");
        lab.shell(&format!("{curl} -w '%{{content_type}}' -o {to} {}/bucket/{path}", self.url())).passed()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
